"""Online play as two state machines, `Host` and `Guest`: events and the time go in, and messages come out.

Neither reads a clock, a socket or storage. Whoever runs one stores its `Membership` before sending what `flush` gave,
and vouches for the sender of each message. Messages may be lost, repeated, late or out of order.
"""
