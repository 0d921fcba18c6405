#include "checker/ir/Printer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include <array>
#include <bit>

using llvm::raw_ostream;

namespace ttidy::ir {
namespace {

constexpr std::array OpcodeNames = {
    "nop",    "declare", "expire", "load",   "store",  "copy",   "zero",
    "binary", "compare", "cast",   "select", "member", "call",   "launch",
    "jump",   "branch",  "loop",   "return", "stop",   "unknown"};
constexpr std::array OperatorNames = {"",    "add", "sub", "mul", "div", "rem",
                                      "shl", "shr", "and", "or",  "xor", "eq",
                                      "ne",  "lt",  "le",  "gt",  "ge"};
constexpr std::array LinkageNames = {"internal", "external", "inline"};
constexpr std::array StorageNames = {"host",   "device",  "constant", "managed",
                                     "shared", "texture", "surface"};
constexpr std::array ObstacleNames = {"compile-error",        "missing-header",
                                      "inactive-code",        "inactive-launch",
                                      "kernel-in-string",     "swallowed-line",
                                      "uninstantiated-launch"};
constexpr std::array KindNames = {"void", "bool", "i", "u", "f", "ptr", "agg"};

template <typename Table, typename Enum>
const char *nameIn(const Table &Names, Enum Value) {
  return Names[static_cast<size_t>(Value)];
}

void printScalar(TypeKind Kind, uint64_t Size, raw_ostream &OS) {
  OS << nameIn(KindNames, Kind);
  if (Kind == TypeKind::Signed || Kind == TypeKind::Unsigned ||
      Kind == TypeKind::Float)
    OS << Size * 8;
}

raw_ostream &operator<<(raw_ostream &OS, const Type &Ty) {
  if (Ty.Kind != TypeKind::Aggregate) {
    printScalar(Ty.Kind, Ty.Size, OS);
    return OS;
  }
  OS << '{' << Ty.Size;
  if (Ty.ElementKind != TypeKind::Void)
    printScalar(Ty.ElementKind, Ty.ElementSize, OS << " of ");
  return OS << '}';
}

void printQuoted(llvm::StringRef Text, raw_ostream &OS) {
  (OS << '"').write_escaped(Text) << '"';
}

void printFlag(bool IsSet, const char *Name, raw_ostream &OS) {
  if (IsSet)
    OS << ' ' << Name;
}

void printLocation(const Module &M, Location Loc, raw_ostream &OS) {
  if (Loc.File >= M.Files.size())
    return;
  llvm::StringRef Path = M.Files[Loc.File].Path;
  OS << "  ; " << Path.substr(Path.rfind('/') + 1) << ':' << Loc.Line << ':'
     << Loc.Column;
}

void printLocal(const Function &F, uint32_t Index, raw_ostream &OS) {
  OS << '$';
  if (Index < F.Locals.size() && !F.Locals[Index].Name.empty())
    OS << F.Locals[Index].Name << '.';
  OS << Index;
}

template <typename Entity>
void printSymbol(const std::vector<Entity> &All, uint32_t Index,
                 raw_ostream &OS) {
  OS << '@' << (Index < All.size() ? All[Index].Name : "<invalid>");
}

void printOperand(const Module &M, const Function &F, Operand Op,
                  raw_ostream &OS) {
  switch (Op.Kind) {
  case OperandKind::Unknown:
    OS << '?';
    return;
  case OperandKind::Register:
    OS << '%' << Op.Index;
    return;
  case OperandKind::Integer:
    OS << Op.Immediate;
    return;
  case OperandKind::Real:
    OS << llvm::format("%gf", std::bit_cast<double>(Op.Immediate));
    return;
  case OperandKind::Function:
    printSymbol(M.Functions, Op.Index, OS);
    return;
  case OperandKind::Local:
    printLocal(F, Op.Index, OS);
    break;
  case OperandKind::Global:
    printSymbol(M.Globals, Op.Index, OS);
    break;
  }
  if (Op.Immediate != 0)
    OS << (Op.Immediate > 0 ? "+" : "") << Op.Immediate;
}

void printArguments(const Module &M, const Function &F, const Instruction &I,
                    raw_ostream &OS) {
  llvm::ListSeparator Comma;
  OS << " (";
  for (const Argument &Arg : I.Arguments) {
    OS << Comma << Arg.Ty;
    if (Arg.Pointee.Kind != TypeKind::Void)
      OS << '<' << (Arg.PointsToOne ? "one " : "")
         << (Arg.PointsToConst ? "const " : "") << Arg.Pointee << '>';
    printOperand(M, F, Arg.Value, OS << ' ');
  }
  OS << ')';
}

void printGlobal(const Module &M, const Global &G, raw_ostream &OS) {
  OS << "global @" << G.Name << ' ' << G.Ty << ' '
     << nameIn(StorageNames, G.Space) << ' ' << nameIn(LinkageNames, G.Link);
  printFlag(!G.IsDefined, "undefined", OS);
  printFlag(G.IsConst, "const", OS);
  printFlag(G.IsSystem, "system", OS);
  printFlag(G.ReadsNormalized, "normalized", OS);
  if (G.Initializer != NoIndex)
    printSymbol(M.Functions, G.Initializer, OS << " by ");
  if (!G.Text.empty())
    printQuoted(G.Text, OS << ' ');
  printLocation(M, G.Loc, OS);
  OS << '\n';
}

} // namespace

void print(const Module &M, const Function &F, const Instruction &I,
           raw_ostream &OS) {
  if (I.Result != NoIndex)
    OS << '%' << I.Result << " = ";
  OS << (I.Op == Operator::None ? nameIn(OpcodeNames, I.Code)
                                : nameIn(OperatorNames, I.Op));
  if (I.Code == Opcode::Cast)
    OS << ' ' << I.FromTy << " to";
  if (I.Ty.Kind != TypeKind::Void)
    OS << ' ' << I.Ty;
  llvm::ListSeparator Comma(",");
  for (const Operand &Op : I.Operands)
    printOperand(M, F, Op, OS << Comma << ' ');
  if (I.Code == Opcode::Call || I.Code == Opcode::Launch ||
      !I.Arguments.empty())
    printArguments(M, F, I, OS);
  if (I.Target != NoIndex)
    OS << (I.Code == Opcode::Loop ? " before " : " to ") << I.Target;
  if (I.TestsLast)
    OS << " tests last";
  if (I.ElseTarget != NoIndex)
    OS << (I.IsLoopTest ? " else leave to " : " else ") << I.ElseTarget;
  if (I.Member < M.Members.size())
    OS << " ." << M.Members[I.Member].Name;
  if (I.Code == Opcode::Unknown && I.Spelling < M.Strings.size())
    printQuoted(M.Strings[I.Spelling], OS << ' ');
}

void print(const Module &M, const Function &F, raw_ostream &OS) {
  OS << (F.HasBody ? "define " : "declare ") << F.Result << " @" << F.Name
     << '(';
  llvm::ListSeparator Comma;
  for (const Parameter &P : F.Parameters)
    printFlag(P.IsRestrict, "restrict", OS << Comma << P.Ty);
  OS << ") " << nameIn(LinkageNames, F.Link);
  printFlag(F.IsKernel, "kernel", OS);
  printFlag(F.IsDeviceOnly, "device", OS);
  printFlag(F.IsSystem, "system", OS);
  printFlag(F.IsStandIn, "stand-in", OS);
  printFlag(F.IsConstructor, "constructor", OS);
  printFlag(F.IsDestructor, "destructor", OS);
  printFlag(F.HasErrors, "has-errors", OS);
  if (F.Symbol != F.Name)
    OS << " as " << F.Symbol;
  printLocation(M, F.Loc, OS);
  OS << '\n';
  if (!F.HasBody)
    return;
  for (uint32_t Index = 0; Index < F.Locals.size(); ++Index) {
    printLocal(F, Index, OS << "  local ");
    OS << ' ' << F.Locals[Index].Ty << '\n';
  }
  for (uint32_t Index = 0; Index < F.Body.size(); ++Index) {
    print(M, F, F.Body[Index], OS << llvm::format("%5u: ", Index));
    printLocation(M, F.Body[Index].Loc, OS);
    OS << '\n';
  }
}

void print(const Module &M, raw_ostream &OS) {
  printQuoted(M.Path, OS << "module ");
  printFlag(M.PerThreadDefaultStream, "per-thread-default-stream", OS);
  printFlag(M.HasTextureCode, "texture-code", OS);
  OS << '\n';
  for (const Obstacle &O : M.Obstacles) {
    printQuoted(O.Detail,
                OS << "obstacle " << nameIn(ObstacleNames, O.What) << ' ');
    if (!O.Kernel.empty())
      OS << " @" << O.Kernel;
    printLocation(M, O.Loc, OS);
    OS << '\n';
  }
  for (const Global &G : M.Globals)
    printGlobal(M, G, OS);
  for (const Function &F : M.Functions)
    print(M, F, OS << '\n');
}

} // namespace ttidy::ir
