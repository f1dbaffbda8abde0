// What tools/release/site writes to built.js.

export const searchRoutes: string[];
export const pythonFolder: string;
