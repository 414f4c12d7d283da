/** What the bundler tells the service worker: this version's folder, and each file's hash. */
declare const BUILD: { folder: string; files: Record<string, string> };
