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
