// What two peers say to each other, on either route. The first character of a frame is its type.

export const PING = "?";
export const PONG = "!";
export const GOODBYE = "x";
/** Followed by a piece of a message. */
export const MESSAGE = "m";
/** Followed by a piece of a compressed message. */
export const COMPRESSED = "z";
/** Followed by the attempt's id, a comma and a compressed WebRTC offer or answer. */
export const DESCRIPTION = "d";
/** The first release's ping while it waits for a data channel. It knows neither COMPRESSED nor DESCRIPTION. */
export const KNOCK = "k";
