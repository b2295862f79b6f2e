// Runs in the page of `npm run dev`. It loads each new build, and shows the mistakes of one that has failed.
/* global document, EventSource, location */
{
    const { build } = /** @type {HTMLElement} */ (document.currentScript).dataset
    const errors = document.body.appendChild(document.createElement("pre"))
    errors.role = "alert"
    errors.hidden = true
    errors.style.cssText =
        "position: fixed; inset: 0 0 auto; z-index: 100; margin: 0; padding: 1em; white-space: pre-wrap; color: #fff; background: #701828"

    new EventSource("news").onmessage = ({ data }) => {
        const news = JSON.parse(data)
        if (news.build !== 0 && `${news.build}` !== build) location.reload()
        errors.textContent = news.error
        errors.hidden = news.error === ""
    }
}
