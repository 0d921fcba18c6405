#include "rules/support/Diagnostic.h"
#include "checker/query/History.h"
#include "rules/Registry.h"

namespace ttidy::analysis::rules {
namespace {

std::string quoted(llvm::StringRef Name) { return "'" + Name.str() + "'"; }

} // namespace

Diagnostic::Diagnostic(llvm::StringRef Rule, Place Where,
                       const llvm::Twine &Message)
    : Result{std::move(Where), Rule.str(), Message.str(), {}, {}} {
  Result.IsFragile = isUsuallyFragile(Rule);
}

Diagnostic::Diagnostic(llvm::StringRef Rule, const Site &Where,
                       const llvm::Twine &Message)
    : Diagnostic(Rule, Where.place(), Message) {
  Result.Function = Where.inUserCode()->Function->Name;
}

Diagnostic &Diagnostic::note(Place Where, const llvm::Twine &Message) {
  Note Next{std::move(Where), Message.str()};
  if (!llvm::is_contained(Result.Notes, Next))
    Result.Notes.push_back(std::move(Next));
  return *this;
}

Diagnostic &Diagnostic::note(const Site *Where, const llvm::Twine &Message) {
  return Where ? note(Where->place(), Message) : *this;
}

void Diagnostic::callers(const Site &Of, unsigned Most) {
  const Site *Inner = Of.inUserCode();
  for (; Most > 0 && Inner->Caller; --Most) {
    const Site *Outer = Inner->Caller->inUserCode();
    if (Outer->Function->IsSystem || Inner->Function->Name.empty())
      break;
    note(Outer, "in this call of " + quoted(Inner->Function->Name));
    Inner = Outer;
  }
}

Diagnostic &Diagnostic::allocation(const Object *Memory) {
  if (!Memory)
    return *this;
  if (const Allocation *Made = Memory->Allocated)
    return note(Made->Where, describe(*Memory) + " is allocated here" +
                                 inParentheses(Made->Size));
  if (Memory->Global)
    return note(placeOf(*Memory->Global.Unit, Memory->Global->Loc),
                describe(*Memory) + " is declared here");
  if (Memory->Variable && !Memory->Variable->Name.empty() &&
      !Memory->Function->IsSystem)
    note(placeOf(*Memory->Function.Unit, Memory->Variable->Loc),
         describe(*Memory) + " is declared here");
  return *this;
}

Diagnostic &Diagnostic::binding(const Binding &Bound) {
  allocation(Bound.Memory);
  relate(Bound.Pointer);
  Bind = Bound.Where->place();
  if (Bind != Result.Where)
    note(Bound.Where,
         describe(Bound) +
             (Bound.Reference ? " is bound to " : " is created on ") +
             describeMemory(Bound) + " here");
  callers(*Bound.Where, 2);
  return *this;
}

Diagnostic &Diagnostic::bindingOfPointer(const Binding &Bound) {
  if (const Site *Call = outermostPassing(Bound.Pointer))
    Through = Call->place();
  return binding(Bound).context(Bound);
}

Diagnostic &Diagnostic::access(const Access &Made, const llvm::Twine &Message) {
  relate(Made.Through);
  return note(Made.Where, Message);
}

Diagnostic &Diagnostic::write(const Access &Write) {
  if (Write.Kind == AccessKind::SurfaceWrite && Write.Texture)
    return access(Write, "the kernel writes it through " +
                             describe(*Write.Texture) + " here");
  return access(Write, Write.Kind == AccessKind::Atomic
                           ? "the kernel updates it atomically here"
                           : "the kernel writes it here");
}

Diagnostic &Diagnostic::fetch(const Access &Read) {
  if (Read.Kind == AccessKind::SurfaceWrite)
    return access(Read, "the kernel writes through the surface here");
  return access(Read, Read.Kind == AccessKind::Fetch
                          ? "the kernel fetches it here"
                          : "the kernel reads it here");
}

Diagnostic &Diagnostic::context(const Event &Happening) {
  Result.Time = Time = Happening.Time;
  callers(*Happening.Where, 3);
  for (const Site *Call = Happening.Where->Caller; Call; Call = Call->Caller)
    Result.Related.push_back(Call->place());
  for (const LoopIteration *Iteration = Happening.Iteration; Iteration;
       Iteration = Iteration->Outer)
    if (Iteration->Number != 1)
      return note(
          Iteration->Loop,
          Iteration->Number == 0
              ? std::string("this happens on a later iteration of this loop")
              : "this happens on iteration " +
                    std::to_string(Iteration->Number) + " of this loop");
  return *this;
}

Diagnostic &Diagnostic::context(const Launch &Launched) {
  if (Launched.Kernel)
    Through = placeOf(*Launched.Kernel.Unit, Launched.Kernel->Loc);
  return context(static_cast<const Event &>(Launched));
}

Diagnostic &Diagnostic::hint(FixHint::Kind What,
                             llvm::ArrayRef<const Site *> Sites,
                             const llvm::Twine &Text) {
  if (llvm::is_contained(Sites, nullptr))
    return *this;
  Result.Hint = {What, {}, Text.str()};
  for (const Site *Each : Sites)
    Result.Hint.Places.push_back(Each->place());
  return *this;
}

Diagnostic &Diagnostic::fragileIf(bool WorksToday) {
  Result.IsFragile = WorksToday;
  return *this;
}

void Diagnostic::advise(const llvm::Twine &Advice) {
  Result.Advice = Advice.str();
}

Diagnostic &Diagnostic::causedByPlaces(llvm::ArrayRef<Place> Places) {
  std::string &Key = Result.Causes.emplace_back(Result.Rule);
  for (const auto &[File, Line, Column] : Places)
    Key += (" " + File + ":" + llvm::Twine(Line) + ":" + llvm::Twine(Column))
               .str();
  return *this;
}

Diagnostic &Diagnostic::causedBy(llvm::ArrayRef<const Site *> Sites) {
  llvm::SmallVector<Place> Places;
  for (const Site *Each : Sites)
    Places.push_back(Each ? Each->place() : Place());
  return causedByPlaces(Places);
}

Diagnostic &Diagnostic::causedBy(const Allocation &Made) {
  llvm::SmallVector<const Site *> Calls;
  for (const Site *Each = Made.Where; Each; Each = Each->Caller)
    Calls.push_back(Each);
  return causedBy(Calls);
}

void Diagnostic::relate(Value Pointer) {
  llvm::DenseSet<const ir::Instruction *> Seen;
  for (const Site *Store : storesBehind(Pointer))
    if (Seen.insert(Store->inUserCode()->At).second)
      Result.Related.push_back(Store->place());
}

std::string describe(const Binding &Bound) {
  std::string Kind = Bound.IsSurface ? "surface" : "texture";
  return Bound.Handle->Name.empty() ? "a " + Kind
                                    : Kind + " " + quoted(Bound.Handle->Name);
}

std::string describe(const Object &Memory) {
  if (!Memory.Name.empty())
    return quoted(Memory.Name);
  if (Memory.Global && !Memory.Global->Name.empty())
    return quoted(Memory.Global->Name);
  if (Memory.Variable && !Memory.Variable->Name.empty() &&
      !Memory.Function->IsSystem)
    return quoted(Memory.Variable->Name);
  return Memory.Kind == ObjectKind::Array ? "the array" : "the buffer";
}

std::string describeMemory(const Binding &Bound) {
  if (llvm::StringRef Name = outermostName(Bound.Pointer); !Name.empty())
    return quoted(Name);
  return Bound.Memory ? describe(*Bound.Memory) : "a null pointer";
}

std::string describe(const Launch &Launched) {
  const Site &User = *Launched.Where->inUserCode();
  if (!Launched.Kernel)
    return "a kernel";
  if (Launched.Kernel->IsSystem && User.At->Code == ir::Opcode::Call &&
      User.callee())
    return quoted(User.callee()->Name);
  return "kernel " + quoted(Launched.Kernel->Name);
}

std::string describe(ChannelFormat Format) {
  constexpr std::array Kinds = {"signed", "unsigned", "float"};
  return std::to_string(Format.Channels) + " x " + std::to_string(Format.Bits) +
         "-bit " + Kinds[static_cast<size_t>(Format.Kind)];
}

std::string typeOf(ChannelFormat Format) {
  bool IsFloat = Format.Kind == ChannelKind::Float;
  if (IsFloat && Format.Bits != 32)
    return "";
  std::string Name = IsFloat             ? "float"
                     : Format.Bits == 8  ? "char"
                     : Format.Bits == 16 ? "short"
                                         : "int";
  if (Format.Kind == ChannelKind::Unsigned)
    Name.insert(0, Format.Channels == 1 ? "unsigned " : "u");
  return Format.Channels == 1 ? Name : Name + std::to_string(Format.Channels);
}

const Site *siteBeside(const Site *Inner, const Site *Other) {
  while (Inner && Inner->Function.Item != Other->inUserCode()->Function.Item)
    Inner = Inner->Caller;
  return Inner;
}

std::string inParentheses(Term Amount, llvm::StringRef Unit) {
  std::optional<std::string> Text = Amount ? spell(Amount) : std::nullopt;
  return Text ? " (" + *Text + " " + Unit.str() + ")" : "";
}

} // namespace ttidy::analysis::rules
