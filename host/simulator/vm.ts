/** The parts of the VM's Emscripten module that are used here. */
interface VmModule {
    HEAPU8: Uint8Array
    _malloc(size: number): number
    _jd_em_frame_received(frame: number): number
    /** Runs what is due, and returns the microseconds until more may be. */
    _jd_em_process(): number
    devsInit(): void
    devsDeploy(bytecode: Uint8Array): number
    dmesg(line: string): void
    sendPacket(frame: Uint8Array): void
    panicHandler(code: number): void
    flashSize?: number
    flashLoad(): Uint8Array
    flashSave(flash: Uint8Array): void
}

/** What it takes to run a program, as the build leaves it in dist. */
export interface Firmware {
    createVm(globals: object, options: object): Promise<VmModule>
    readonly wasm: WebAssembly.Module
    readonly bytecode: Uint8Array
    /** The size of the store in flash. Unless given, it is a Pico's 128 KB. */
    readonly storeBytes?: number
    /** Adds source lines to the VM's stack trace. */
    explain(trace: string): string
}

export class FirmwarePanic extends Error {}

const LARGEST_FRAME = 256
/** The VM takes a clock that reads zero for one that has not started. */
const EPOCH = 1e12

/** DeviceScript's own VM on a virtual clock. Nothing happens in it between calls. */
export class Vm {
    /** Virtual milliseconds since power-up. */
    now = 0
    flash: Uint8Array = new Uint8Array()
    onFrame: (frame: Uint8Array) => void = () => {}
    onLog: (line: string) => void = () => {}
    onPanic: (panic: FirmwarePanic) => void = panic => {
        throw panic
    }
    /** When the VM next has something to do. */
    wakeAt = 0
    isRunning = false
    /** The firmware has reset the board. Nothing runs until `restart`. */
    hasReset = false
    private module!: VmModule
    private frameSlot = 0
    private readonly incoming: Uint8Array[] = []
    private readonly outgoing: Uint8Array[] = []
    private readonly trace: string[] = []
    private panic: number | undefined

    private constructor(private readonly firmware: Firmware) {}

    /** Starts the runtime, with no program yet. */
    static async powerUp(firmware: Firmware, flash: Uint8Array = new Uint8Array()): Promise<Vm> {
        const vm = new Vm(firmware)
        vm.flash = flash
        await vm.boot()
        return vm
    }

    /** Starts again from the flash, as a board does after a reset. */
    async restart(): Promise<void> {
        await this.boot()
        this.hasReset = false
        this.wakeAt = this.now
        this.deploy()
    }

    private async boot(): Promise<void> {
        const { firmware } = this
        const module = await firmware.createVm(
            {
                Date: { now: () => EPOCH + this.now },
                window: { crypto },
                // The glue prints that the program has exited, where a board would only reset.
                console: { ...console, log: () => {}, error: () => {} },
            },
            {
                instantiateWasm: (imports: WebAssembly.Imports, done: (it: unknown) => void) =>
                    void WebAssembly.instantiate(firmware.wasm, imports).then(done),
            },
        )
        module.dmesg = line => this.log(line)
        module.sendPacket = frame => this.outgoing.push(frame)
        module.panicHandler = code => (this.panic = code === 0 ? undefined : code)
        module.flashSize = firmware.storeBytes
        module.flashLoad = () => this.flash
        module.flashSave = saved => (this.flash = saved)
        module.devsInit()
        module._jd_em_process()
        this.module = module
        this.frameSlot = module._malloc(LARGEST_FRAME)
    }

    /** Writes the program to flash, from where it starts at once. */
    deploy(): void {
        if (this.module.devsDeploy(this.firmware.bytecode) !== 0)
            throw new Error("The VM refused the bytecode.")
    }

    /** Hands the VM a frame, and runs what that starts. */
    receive(frame: Uint8Array): void {
        this.incoming.push(frame)
        this.run()
    }

    runUntil(time: number): void {
        while (this.wakeAt <= time && !this.hasReset) {
            this.now = Math.max(this.now, this.wakeAt)
            this.run()
        }
        if (!this.hasReset) this.now = time
    }

    /** Frames are delivered between runs, so that `onFrame` may call `receive`. */
    private run(): void {
        if (this.isRunning || this.hasReset) return
        this.isRunning = true
        try {
            do {
                const frame = this.incoming.shift()
                if (frame) {
                    this.module.HEAPU8.set(frame, this.frameSlot)
                    this.module._jd_em_frame_received(this.frameSlot)
                }
                this.wakeAt =
                    this.now + Math.max(1, Math.floor(this.module._jd_em_process() / 1000))
                for (const sent of this.outgoing.splice(0)) this.onFrame(sent)
            } while (this.incoming.length > 0)
        } catch (error) {
            // The VM exits where a board would reset.
            if ((error as Error).name !== "ExitStatus") throw error
            this.hasReset = true
        } finally {
            this.isRunning = false
        }
        if (this.panic !== undefined) {
            const trace = this.firmware.explain(this.trace.join("\n"))
            const panic = new FirmwarePanic(
                `The firmware panicked with code ${this.panic}.\n${trace}`,
            )
            this.panic = undefined
            this.onPanic(panic)
        }
    }

    private log(line: string): void {
        if (line.startsWith("* start")) this.trace.length = 0
        else if (/^[*!] /.test(line)) this.trace.push(line.slice(2))
        this.onLog(line)
    }
}
