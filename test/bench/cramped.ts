// The firmware in a heap of 24 KB.
import "./ballast"
import "../../src/main"
