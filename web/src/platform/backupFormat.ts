export const FORMAT = "miroir-backup";

/** Whether a file begins as those of "Save everything" do. */
export const isBackup = (text: string) =>
  text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
