import { useEventListener } from "@vueuse/core";
import { type Ref, ref } from "vue";
import { looksLikeFile } from "../grid/clipboard.js";

/** Opens what is dropped or pasted on the page. The answer is true while a file is held over it. */
export function useDropAndPaste(
  openFiles: (files: File[]) => unknown,
  openText: (text: string) => unknown,
  offerToOpen: (text: string) => unknown,
): Ref<boolean> {
  const hovering = ref(false);
  useEventListener(["dragover", "dragleave", "drop"], (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hovering.value = event.type === "dragover";
    const { files } = event.dataTransfer;
    if (event.type === "drop" && files.length > 0) openFiles([...files]);
  });

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    // What is pasted into a field or a cell goes there, and never replaces the work.
    const field = (event.target as Element).closest("input, textarea");
    if (field?.closest(".sheet") && event.defaultPrevented && looksLikeFile(text))
      offerToOpen(text);
    if (field) return;
    if (!text.includes("\n") && !files[0]) return;
    event.preventDefault();
    // A spreadsheet puts a picture of the cells beside their text.
    if (text.includes("\n")) openText(text);
    else openFiles(files);
  }
  useEventListener("paste", onPaste);
  return hovering;
}
