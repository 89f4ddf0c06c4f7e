import { withBase } from "vitepress";
import type { VNode } from "vue";

export function Footer(): VNode {
  return (
    <footer class="site-footer">
      Harmonia is free software.{" "}
      <a href={withBase("/licences.txt")}>Licences of its code, fonts and data</a>
    </footer>
  );
}
