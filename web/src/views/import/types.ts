/** A picture or text file, or pasted text. */
export type Source = Blob | string;
