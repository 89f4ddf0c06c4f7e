declare module "fs-native-extensions" {
  const system: { tryLock(file: number): boolean };
  export default system;
}
