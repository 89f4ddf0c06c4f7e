export default [
  {
    name: "sibilant-more",
    violations: ({ input, output }) => (output === "er" && input.endsIn("S", "Z", "SH") ? 1 : 0),
  },
];
