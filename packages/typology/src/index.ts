export * from "./t-order.js";
export * from "./typology.js";
