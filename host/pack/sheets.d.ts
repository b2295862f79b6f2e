declare module "*.art" {
    const file: import("./blocks").ArtFile
    export default file
}
