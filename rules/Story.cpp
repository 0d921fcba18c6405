#include "rules/Story.h"

namespace ttidy::rules {
namespace {

constexpr int LongestHistory = 64;

std::string quoted(llvm::StringRef Name) { return "'" + Name.str() + "'"; }

/// The name that the bound pointer had furthest out, before it went through the
/// parameters and temporaries of wrappers.
llvm::StringRef outermostName(const Origin *From) {
  llvm::StringRef Name;
  for (int Left = LongestHistory; From && Left > 0;
       From = From->towardsBase(), --Left) {
    if (From->spelling().empty())
      continue;
    Name = From->spelling();
    if (!From->Holder->Parameter)
      break;
  }
  return Name;
}

/// The outermost call that passed the pointer on unchanged; null if none did.
const Site *outermostPassing(const Origin *From) {
  const Site *Call = nullptr;
  for (int Left = LongestHistory; From && From->isLoad() && Left > 0;
       From = From->previous(), --Left)
    if (From->Source && From->Source->IsArgument)
      Call = From->Source->Where->Caller;
  return Call;
}

} // namespace

Story::Story(llvm::StringRef Rule, Place Where, const llvm::Twine &Message)
    : Told{std::move(Where), Rule.str(), Message.str(), {}, {}} {}

Story::Story(llvm::StringRef Rule, const Site &Where,
             const llvm::Twine &Message)
    : Story(Rule, Where.place(), Message) {
  Told.Function = Where.inUserCode()->Function->Name;
}

Story &Story::note(Place Where, const llvm::Twine &Message) {
  Note Next{std::move(Where), Message.str()};
  if (!llvm::is_contained(Told.Notes, Next))
    Told.Notes.push_back(std::move(Next));
  return *this;
}

Story &Story::note(const Site *Where, const llvm::Twine &Message) {
  return Where ? note(Where->place(), Message) : *this;
}

void Story::callers(const Site &Of, unsigned Most) {
  const Site *Inner = Of.inUserCode();
  for (; Most > 0 && Inner->Caller; --Most) {
    const Site *Outer = Inner->Caller->inUserCode();
    if (Outer->Function->IsSystem || Inner->Function->Name.empty())
      break;
    note(Outer, "in this call of " + quoted(Inner->Function->Name));
    Inner = Outer;
  }
}

Story &Story::allocation(const Object *Memory) {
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

Story &Story::binding(const Binding &Bound) {
  allocation(Bound.Memory);
  Bind = Bound.Where->place();
  if (Bind != Told.Where)
    note(Bound.Where,
         describe(Bound) +
             (Bound.Reference ? " is bound to " : " is created on ") +
             describeMemory(Bound) + " here");
  callers(*Bound.Where, 2);
  return *this;
}

Story &Story::bindingOfPointer(const Binding &Bound) {
  if (const Site *Call = outermostPassing(Bound.Pointer.From))
    Client = Call->place();
  return binding(Bound).context(Bound);
}

Story &Story::write(const Access &Write) {
  if (Write.Kind == AccessKind::SurfaceWrite && Write.Texture)
    return note(Write.Where, "the kernel writes it through " +
                                 describe(*Write.Texture) + " here");
  return note(Write.Where, Write.Kind == AccessKind::Atomic
                               ? "the kernel updates it atomically here"
                               : "the kernel writes it here");
}

Story &Story::fetch(const Access &Read) {
  if (Read.Kind == AccessKind::SurfaceWrite)
    return note(Read.Where, "the kernel writes through the surface here");
  return note(Read.Where, Read.Kind == AccessKind::Fetch
                              ? "the kernel fetches it here"
                              : "the kernel reads it here");
}

Story &Story::context(const Event &Happening) {
  Time = Happening.Time;
  callers(*Happening.Where, 3);
  for (const LoopTrip *Trip = Happening.Trip; Trip; Trip = Trip->Outer)
    if (Trip->Number != 1)
      return note(Trip->Loop,
                  Trip->Number == 0
                      ? std::string("this happens on a later trip of this loop")
                      : "this happens on trip " + std::to_string(Trip->Number) +
                            " of this loop");
  return *this;
}

Story &Story::context(const Launch &Launched) {
  Client = placeOf(*Launched.Kernel.Unit, Launched.Kernel->Loc);
  return context(static_cast<const Event &>(Launched));
}

void Story::mend(const llvm::Twine &Cure) {
  Told.Advice = Cure.str();
}

Story &Story::causedBy(llvm::ArrayRef<const Site *> Sites) {
  std::vector<Place> &Cause = Causes.emplace_back();
  for (const Site *Each : Sites)
    Cause.push_back(Each ? Each->place() : Place());
  return *this;
}

std::string describe(const Binding &Bound) {
  std::string Kind = Bound.IsSurface ? "surface" : "texture";
  return Bound.Name.empty() ? "a " + Kind : Kind + " " + quoted(Bound.Name);
}

std::string describe(const Object &Memory) {
  if (Memory.Allocated && !Memory.Allocated->Name.empty())
    return quoted(Memory.Allocated->Name);
  if (Memory.Global && !Memory.Global->Name.empty())
    return quoted(Memory.Global->Name);
  if (Memory.Variable && !Memory.Variable->Name.empty() &&
      !Memory.Function->IsSystem)
    return quoted(Memory.Variable->Name);
  return Memory.Kind == ObjectKind::Array ? "the array" : "the buffer";
}

std::string describeMemory(const Binding &Bound) {
  if (llvm::StringRef Name = outermostName(Bound.Pointer.From); !Name.empty())
    return quoted(Name);
  return Bound.Memory ? describe(*Bound.Memory) : "a null pointer";
}

std::string describe(const Launch &Launched) {
  const Site &User = *Launched.Where->inUserCode();
  if (Launched.Kernel->IsSystem && User.At->Code == ir::Opcode::Call &&
      User.At->Operands[0].Kind == ir::OperandKind::Function)
    return quoted(
        User.Function.Unit->Functions[User.At->Operands[0].Index].Name);
  return "kernel " + quoted(Launched.Kernel->Name);
}

std::string describe(ChannelFormat Format) {
  constexpr std::array Kinds = {"signed", "unsigned", "float"};
  return std::to_string(Format.Channels) + " x " + std::to_string(Format.Bits) +
         "-bit " + Kinds[static_cast<size_t>(Format.Kind)];
}

std::string inParentheses(Term Amount, llvm::StringRef Unit) {
  std::optional<std::string> Text = Amount ? spell(Amount) : std::nullopt;
  return Text ? " (" + *Text + " " + Unit.str() + ")" : "";
}

} // namespace ttidy::rules
