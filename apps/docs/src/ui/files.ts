import { withBase } from "vitepress";

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function chooseFiles(take: (files: File[]) => unknown, multiple = false): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  input.addEventListener("change", () => input.files?.length && take([...input.files]));
  input.click();
}

/** One of the site's own files. */
export async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function fetchExample(name: string): Promise<File> {
  return new File([await fetchBytes(withBase(`/examples/${encodeURIComponent(name)}`))], name);
}
