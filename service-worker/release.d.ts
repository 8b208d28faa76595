declare const RELEASE: {
  version: string;
  files: Record<string, { hash: string; size: number }>;
};
