// DeviceScript's instructions, by the numbers of its format 2.16.
// @see https://github.com/microsoft/devicescript/blob/main/bytecode/bytecode.md

// prettier-ignore
export enum Op {
    BuiltinObject = 1, Call0, Call1, Call2, Call3, Call4, Call5, Call6, Call7, Call8,
    IndexDelete = 11, Return, Jump, JumpUnless, Bind, ObjectField,
    StoreLocal = 17, StoreGlobal, StoreBuffer, Infinity, LoadLocal, LoadGlobal, Plus,
    Index = 24, IndexSet, BuiltinField, AsciiField, Utf8Field, MathField, DsField,
    AllocMap = 31, AllocArray, AllocBuffer,
    SpecProto = 34, Buffer, BuiltinString, AsciiString, Utf8String, StaticFunction, Integer, Float,
    LoadBuffer = 43, LoadResult, TypeOf, Undefined, IsUndefined, True, False, ToBool, NaN,
    Abs = 52, BitNot, IsNaN, Negate, Not, ToInt,
    Add = 58, Subtract, Multiply, Divide, And, Or, Xor, ShiftLeft, ShiftRight, ShiftUnsigned,
    Equal = 68, AtMost, Less, Unequal, IsNullish,
    StoreClosure = 73, LoadClosure, MakeClosure, TypeName,
    JumpIfNullish = 78, CallArray, Try, EndTry, Catch, Finally, Throw, Rethrow, ThrowJump, Debugger,
    New = 88, InstanceOf, Null, RoughlyEqual, RoughlyUnequal, StoreResult, Spec,

    // The optimiser's own, which leave it to the writer where a variable or a function is kept.
    Load = 100, Store, Function, Label,
}

/** An integer in this range is one byte, with this much added. */
export const SHORT_INTEGERS = { least: -16, most: 111, bias: 0x90 }
/** An operand below this is one byte. Others are this with a sign and a length, and then bytes. */
export const LONG_OPERAND = 0xf8
export const STACK_PLACES = 16

export const isCall = (op: Op): boolean => op >= Op.Call0 && op <= Op.Call8

/** A test for membership that is as quick as an array's index. */
function setOf(...ops: Op[]): (op: Op) => boolean {
    const members = new Uint8Array(256)
    for (const op of ops) members[op] = 1
    return op => members[op] === 1
}

const CALLS = Array.from({ length: 9 }, (_, count): Op => Op.Call0 + count)
const JUMPS = [Op.Jump, Op.JumpUnless, Op.JumpIfNullish, Op.Try, Op.EndTry, Op.ThrowJump]
const FIELDS = [Op.BuiltinField, Op.AsciiField, Op.Utf8Field]
const LIBRARY_MEMBERS = [Op.MathField, Op.DsField, Op.ObjectField]
const STORES = [Op.StoreLocal, Op.StoreGlobal, Op.StoreClosure]
// prettier-ignore
const NUMBERED_CONSTANTS = [
    Op.Integer, Op.Float, Op.BuiltinString, Op.AsciiString, Op.Utf8String, Op.Buffer,
    Op.BuiltinObject, Op.Spec,
]
const PLAIN_CONSTANTS = [Op.Undefined, Op.Null, Op.True, Op.False, Op.NaN, Op.Infinity]
// prettier-ignore
const UNARY = [
    Op.Plus, Op.TypeOf, Op.TypeName, Op.IsUndefined, Op.IsNullish, Op.ToBool, Op.Not,
    Op.Abs, Op.BitNot, Op.IsNaN, Op.Negate, Op.ToInt,
]
// prettier-ignore
const BINARY = [
    Op.Add, Op.Subtract, Op.Multiply, Op.Divide, Op.And, Op.Or, Op.Xor,
    Op.ShiftLeft, Op.ShiftRight, Op.ShiftUnsigned,
    Op.Equal, Op.Unequal, Op.RoughlyEqual, Op.RoughlyUnequal, Op.AtMost, Op.Less,
]
// prettier-ignore
const RESULT_SETTERS = [
    ...CALLS, Op.CallArray, Op.AllocMap, Op.AllocArray, Op.AllocBuffer, Op.IndexDelete,
    Op.Catch, Op.Finally, Op.JumpIfNullish,
]

export const isJump = setOf(...JUMPS)
export const isField = setOf(...FIELDS)
export const isConstant = setOf(...NUMBERED_CONSTANTS, ...PLAIN_CONSTANTS, Op.Function)
/** The statement after such a one is reached only by a jump. */
export const isFinal = setOf(Op.Return, Op.Jump, Op.EndTry, Op.Throw, Op.ThrowJump)
/** These change the VM's result register. `JumpIfNullish` turns a null in it into undefined. */
export const setsResult = setOf(...RESULT_SETTERS)
/** These expressions cannot throw. No expression changes anything. */
// prettier-ignore
export const isHarmless = setOf(
    ...NUMBERED_CONSTANTS, ...PLAIN_CONSTANTS, ...LIBRARY_MEMBERS, ...UNARY, ...BINARY,
    Op.Load, Op.Function,
)
// prettier-ignore
export const isStatement = setOf(
    ...RESULT_SETTERS, ...JUMPS, ...STORES, Op.StoreResult, Op.StoreBuffer, Op.IndexSet,
    Op.Return, Op.Throw, Op.Rethrow, Op.Debugger,
)
/** A number follows these in the code. */
// prettier-ignore
export const hasOperand = setOf(
    ...JUMPS, ...FIELDS, ...LIBRARY_MEMBERS, ...STORES, ...NUMBERED_CONSTANTS,
    Op.LoadLocal, Op.LoadGlobal, Op.LoadClosure, Op.MakeClosure, Op.StaticFunction, Op.SpecProto,
)

// prettier-ignore
const BY_ARGUMENT_COUNT = [
    [],
    [
        ...UNARY, ...FIELDS, Op.New, Op.LoadClosure, Op.StoreLocal, Op.StoreGlobal, Op.StoreResult,
        Op.Return, Op.JumpUnless, Op.Throw, Op.Rethrow, Op.ThrowJump, Op.AllocArray, Op.AllocBuffer,
    ],
    [...BINARY, Op.Index, Op.Bind, Op.InstanceOf, Op.StoreClosure, Op.IndexDelete, Op.CallArray],
    [Op.IndexSet, Op.LoadBuffer],
    [Op.StoreBuffer],
]
const ARGUMENT_COUNTS = new Map<Op, number>([
    ...BY_ARGUMENT_COUNT.flatMap((ops, count) => ops.map(op => [op, count] as const)),
    ...CALLS.map((op, count) => [op, 1 + count] as const),
])

/** How many values it takes from the stack. */
export const argumentCount = (op: Op): number => ARGUMENT_COUNTS.get(op) ?? 0
