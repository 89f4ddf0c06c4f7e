packages:
  - packages/*
  - apps/*

engineStrict: true
saveExact: true
onlyBuiltDependencies:
  - esbuild
