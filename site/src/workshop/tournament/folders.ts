// What a dropped folder stands for. It is the same on the command line.

const ENDING = /(\.py)+(\.txt)?$/i;

interface Found {
  file: File;
  folder?: string;
}

/** Files of the same name are told apart by their folders, as `anna/bot` and `ben/bot`. */
export async function filesIn({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item): Promise<Found[]> | Found[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? botsUnder(entry) : file ? [{ file }] : [];
  });
  const found = (await Promise.all(dropped)).flat();
  const stems = found.map(({ file }) => file.name.replace(ENDING, "").toLowerCase());
  return found.map(({ file, folder }, at) =>
    folder && stems.some((stem, other) => other !== at && stem === stems[at])
      ? new File([file], `${folder}/${file.name}`)
      : file,
  );
}

/** Its .py files or, if it has none, those of its subfolders, as when each pupil has one. */
async function botsUnder(folder: FileSystemEntry): Promise<Found[]> {
  const own = await botsIn(folder);
  if (own.length) return own;
  const inner = (await listed(folder)).filter(({ isDirectory }) => isDirectory);
  return (await Promise.all(inner.map(botsIn))).flat();
}

async function botsIn(folder: FileSystemEntry): Promise<Found[]> {
  const entries = (await listed(folder)).filter(({ isFile, name }) => isFile && ENDING.test(name));
  const files = entries.map(
    (entry) => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  );
  return (await Promise.all(files)).map((file) => ({ file, folder: folder.name }));
}

async function listed(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [(folder as FileSystemDirectoryEntry).createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return all.filter(({ name }) => !/^(\.|__)/.test(name));
    all.push(...entries);
  }
}
