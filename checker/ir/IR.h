// The intermediate form of one translation unit: plain values that need no
// Clang, so that units can be lowered in parallel, cached and linked.
//
// Every variable lives in memory, addressed in bytes. Registers hold scalars
// and are assigned by one instruction, which runs before each of their uses; a
// value that depends on a branch (`?:`, `&&`) goes through a local.
//
// Calling convention: [result address] [this] arguments...
//  - The result address is there when the function returns a class.
//  - A reference is a pointer.
//  - A class passed by value is built and destroyed by the caller, which passes
//    its address. A texture or surface reference is never copied: the address
//    of the original is passed, because its address is its identity.
#ifndef TEXTURE_TIDY_CHECKER_IR_IR_H
#define TEXTURE_TIDY_CHECKER_IR_IR_H

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace ttidy::ir {

inline constexpr uint32_t NoIndex = std::numeric_limits<uint32_t>::max();

/// The members of a missing type lie at multiples of this, by their names.
inline constexpr int64_t StandInMemberStride = 1 << 20;

/// Where the user wrote something; inside a macro body, where it was expanded.
struct Location {
  uint32_t File = NoIndex; ///< Into Module::Files.
  uint32_t Line = 0;
  uint32_t Column = 0;
  bool operator==(const Location &) const = default;
};

enum class TypeKind : uint8_t {
  Void, ///< Also a type that is incomplete or could not be parsed.
  Bool,
  Signed,
  Unsigned,
  Float,
  Pointer,
  Aggregate,
};

struct Type {
  TypeKind Kind = TypeKind::Void;
  /// The kind that all scalars inside an aggregate share (`float4`,
  /// `int[6][7]`) or Void if they differ. For a scalar, its own kind.
  TypeKind ElementKind = TypeKind::Void;
  uint8_t ElementSize = 0; ///< 0 when ElementKind is Void.
  uint64_t Size = 0;       ///< In bytes; 0 when not known.
  bool operator==(const Type &) const = default;
};

enum class OperandKind : uint8_t {
  Unknown,  ///< Some value; a different one each time.
  Register, ///< Index.
  Integer,  ///< Immediate, extended by its type's sign. Null is 0.
  Real,     ///< Immediate holds the bits of a double.
  Local,    ///< The address of Function::Locals[Index], plus Immediate bytes.
  Global,   ///< The address of Module::Globals[Index], plus Immediate bytes.
  Function, ///< The address of Module::Functions[Index].
};

/// Constant offsets from a Local or Global are always folded into Immediate.
struct Operand {
  OperandKind Kind = OperandKind::Unknown;
  uint32_t Index = 0;
  int64_t Immediate = 0;
  bool operator==(const Operand &) const = default;
};

/// A, B and C are Operands[0], [1] and [2].
enum class Opcode : uint8_t {
  Nop,     ///< Something for a jump to land on.
  Declare, ///< A new, uninitialised life of the local A begins.
  Expire,  ///< The named local A leaves its scope (after its destructor).
  /// Result = *A, a scalar of type Ty. For a slot of a virtual table, B is the
  /// method that was named, or the offset to take for a virtual base
  /// if the table is unknown.
  Load,
  Store, ///< *A = B, a scalar of type Ty.
  Copy,  ///< C bytes from address B to address A.
  Zero,  ///< B bytes at address A.
  /// Result = A Op B in Ty, in bytes for pointers. C, if given, bounds the
  /// index A of a product, or the distance of an enumerator A from the first,
  /// B.
  Binary,
  Compare, ///< Result = A Op B, 0 or 1. Ty is the operands' type.
  Cast,    ///< Result = A, converted from FromTy to Ty.
  Select,  ///< Result = A ? B : C, of type Ty.
  /// Result = A Op B, which adds: the address of a field of the user's, which
  /// Member names. If A is a variable's address, the code goes on with the
  /// folded operand.
  Member,
  Call, ///< Result = A(Arguments), of type Ty. A may be a register.
  /// A<<<...>>>(Arguments). Operands[1] and [2] are the addresses of the grid's
  /// and block's `dim3`, [3] is the shared size and [4] the stream.
  Launch,
  Jump,   ///< To Target. Every jump leads forward.
  Branch, ///< To Target if A is not zero, else to ElseTarget.
  /// Repeats the instructions after this one and before Target; running off
  /// their end starts the next iteration. Only a jump or a return leaves the
  /// loop.
  Loop,
  Return, ///< With A, if there is a scalar result.
  Stop,   ///< The path ends: `throw`, or after a call that never returns.
  /// Code that could not be lowered. Result, of type Ty, is unknown, and so is
  /// the memory that Arguments reach.
  Unknown,
};

enum class Operator : uint8_t {
  None,
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Shl,
  Shr,
  And,
  Or,
  Xor,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
};

struct Argument {
  Operand Value;
  Type Ty; ///< Aggregate for a class by value, though Value is its address.
  /// What a pointer or reference points to, as written before any cast:
  /// `float` for `(void **)floatPointer`, the whole array for an array's name.
  Type Pointee;
  bool PointsToConst = false; ///< By the parameter's type, if there is one.
  /// Value is the address of exactly one Pointee: a reference, `&name`,
  /// `&a.member`, an array's name or `this`, but not `&a[i]`.
  bool PointsToOne = false;
  bool IsStandIn = false; ///< It is, or refers to, a value of a missing type.
  uint32_t Spelling = NoIndex; ///< Source text without casts; user code only.
};

struct Instruction {
  Opcode Code = Opcode::Nop;
  Operator Op = Operator::None;
  /// A Branch that is the condition of the innermost Loop; ElseTarget leaves.
  bool IsLoopTest = false;
  /// A Loop whose test comes after its body, as in `do`.
  bool TestsLast = false;
  Type Ty;
  Type FromTy;
  uint32_t Result = NoIndex; ///< A register.
  uint32_t Target = NoIndex; ///< Into Function::Body; may equal its size.
  uint32_t ElseTarget = NoIndex;
  /// Into Module::Strings; user code only. The source text of the place that a
  /// Load or Store of 8 bytes accesses, or what an Unknown stands for.
  uint32_t Spelling = NoIndex;
  uint32_t Member = NoIndex; ///< Into Module::Members.
  Location Loc;
  std::vector<Operand> Operands;
  std::vector<Argument> Arguments;
};

/// Names a class, a field or a global, alike in all modules.
using NameId = uint64_t;

/// A field of a class of the user's.
struct Member {
  NameId Id = 0;
  NameId Class = 0;
  std::string Name;
  Type Ty;
  bool IsPublic = false;
};

/// A class of the user's, and then the bases that start where it does.
using Lineage = std::vector<NameId>;

struct Local {
  std::string Name; ///< Empty for a temporary.
  Type Ty;
  Location Loc;
};

/// Parameter I is Locals[I]. A scalar argument is stored there on entry; for an
/// Aggregate the local *is* the memory that the caller passed. The result
/// address and `this` are Pointer parameters.
struct Parameter {
  Type Ty;
  bool IsRestrict = false; ///< On any declaration.
  Lineage Class;           ///< What it is or points to, in the user's code.
};

enum class Linkage : uint8_t {
  Internal, ///< Belongs to its translation unit.
  External,
  Inline, ///< May be defined in many units: inline or a template's.
};

struct Function {
  std::string Symbol; ///< Mangled; the same in host and device code.
  /// Qualified, without inline namespaces and template arguments: `std::swap`.
  std::string Name;
  std::string Class; ///< The type of `this`; empty if there is none.
  Linkage Link = Linkage::External;
  Location Loc;
  Type Result;
  std::vector<Parameter> Parameters; ///< Also for a mere declaration.
  Lineage ResultClass;               ///< What a returned pointer leads to.
  bool HasBody = false;
  bool IsKernel = false;
  bool IsDeviceOnly = false; ///< `__device__` without `__host__`.
  bool IsSystem = false;     ///< A builtin, or from a system or CUDA header.
  /// Made up for an undeclared name, which may be any function or macro.
  bool IsStandIn = false;
  bool IsConstructor = false;
  bool IsDestructor = false;
  bool IsPrivate = false; ///< Or protected.
  /// Part of it did not compile, so statements may be missing.
  bool HasErrors = false;
  /// Into Module::Functions: what device code runs instead, if `__CUDA_ARCH__`
  /// gives a `__host__ __device__` function two bodies.
  uint32_t DeviceVersion = NoIndex;
  uint32_t RegisterCount = 0;
  std::vector<Local> Locals;
  std::vector<Instruction> Body;
};

enum class Storage : uint8_t {
  Host,
  Device,
  Constant,
  Managed,
  Shared,
  TextureReference, ///< Or an array of them.
  SurfaceReference,
};

/// A variable with static storage, a string literal or a virtual table.
struct Global {
  std::string Symbol;
  std::string Name;
  Linkage Link = Linkage::External;
  Location Loc;
  Type Ty;
  Storage Space = Storage::Host;
  bool IsDefined = false;
  bool IsConst = false;
  bool IsSystem = false;
  bool ReadsNormalized = false; ///< A texture reference's read mode.
  /// Into Module::Functions: takes nothing and runs on zeroed memory.
  uint32_t Initializer = NoIndex;
  std::string Text; ///< A string literal's content.
};

struct File {
  std::string Path; ///< Absolute, without `.` and `..`.
  bool IsSystem = false;
  uint64_t TextHash = 0; ///< Of a user's file, as it was read.
};

/// Something that kept part of a translation unit from being analysed.
struct Obstacle {
  enum class Kind : uint8_t {
    CompileError,
    MissingHeader, ///< Detail is the header as written.
    InactiveCode, ///< Texture code in a skipped `#if`; Detail is the condition.
    /// The same for the launch of Kernel, which may use a texture.
    InactiveLaunch,
    KernelInString, ///< Device code with a fetch, compiled at run time.
    SwallowedLine,  ///< A `//` comment ends in a backslash, and hides code.
    /// The launch of Kernel, in the template Detail, which no arguments fit.
    UninstantiatedLaunch,
  };
  Kind What = Kind::CompileError;
  Location Loc;
  std::string Detail;
  std::string Kernel;
};

struct Module {
  std::string Path; ///< Of the main file, as in File::Path.
  /// `--default-stream per-thread`.
  bool PerThreadDefaultStream = false;
  /// Whether the user's part of the unit names a texture, a surface or a
  /// read-only load, even in code that didn't parse.
  bool HasTextureCode = false;
  /// Those that a Location refers to, and every file of the user's that the
  /// unit includes.
  std::vector<File> Files;
  std::vector<std::string> Strings;
  std::vector<Member> Members;
  std::vector<Global> Globals;
  std::vector<Function> Functions;
  std::vector<Obstacle> Obstacles;
  /// The compile errors before any repair, which a user's compiler may give.
  std::vector<Obstacle> FirstErrors;
};

} // namespace ttidy::ir

#endif
