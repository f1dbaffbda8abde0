// What tools/release/site writes to built.js.

export const searchRoutes: string[];
export const pythonFolder: string;
export const clangFolder: string;
/** Their sizes in bytes, by name. */
export const clangFiles: Record<string, number>;
