declare module "*.art" {
    const text: string
    export default text
}
