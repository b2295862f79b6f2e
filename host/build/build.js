// `npm run build`. If it fails, dist stays as it was.
import { buildDist, buildGames } from "./dist.js"
import { BuildError } from "./sources.js"

try {
    await buildDist(await buildGames())
} catch (error) {
    console.error(error instanceof BuildError ? error.message : error)
    process.exit(1)
}
