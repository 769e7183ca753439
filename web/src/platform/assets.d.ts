// The build gives a file's address, relative to the script's own.
declare module "*.woff2" {
  const address: string;
  export default address;
}
