/**
 * What is wrong with a game's id, if anything. Its scores are stored under it.
 * @param {string} id
 */
export function idProblem(id) {
    if (!/^[a-z][a-z\d]{0,8}$/.test(id))
        return "must be up to nine small letters and digits, and start with a letter"
    return /^(choices|scores\d+)$/.test(id) ? "is the name of a save" : undefined
}
