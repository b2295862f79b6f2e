/** The one element of index.html with this id. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
    return document.getElementById(id) as T
}

export function create<T extends HTMLElement = HTMLElement>(
    tag: string,
    properties: Partial<T>,
    ...children: (Node | string)[]
): T {
    const element = Object.assign(document.createElement(tag) as T, properties)
    element.append(...children)
    return element
}

/** The first `count` bits of a number, lowest first. */
export function bits(value: number, count: number): number[] {
    return Array.from({ length: count }, (_, bit) => (value >> bit) & 1)
}

/** Leaves alone each element that is already in its place, so that it keeps its press and its focus. */
export function placeChildren(parent: HTMLElement, elements: HTMLElement[]): void {
    for (const child of [...parent.children])
        if (!elements.includes(child as HTMLElement)) child.remove()
    elements.forEach((element, i) => {
        if (parent.children[i] !== element) parent.insertBefore(element, parent.children[i] ?? null)
    })
}
