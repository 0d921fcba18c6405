#include "checker/check/Requirements.h"
#include "checker/query/History.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace ttidy::analysis {

namespace {

bool isCallers(Term Value) {
  const Term Root = rootOf(Value);
  return Root->has(Input) && !Root->has(Lost | Foreign);
}

bool isCallers(const Object *Memory) {
  return Memory && Memory->Kind == ObjectKind::Unknown &&
         isCallers(Memory->Address);
}

/// A place as the entry would name it.
struct Origin {
  uint32_t Parameter = ir::NoIndex;
  AccessPath Path;
  llvm::SmallVector<llvm::StringRef, 2> Names;

  void enter(const Object &Holder, Term Offset) {
    for (const ir::Member *Each : Holder.membersAt(Offset)) {
      if (Parameter != ir::NoIndex || !Path.empty())
        Path.push_back(Each->Id);
      Names.push_back(Each->Name);
    }
  }

  std::string nameOr(llvm::StringRef Otherwise) const {
    return Names.empty() ? Otherwise.str() : "'" + llvm::join(Names, ".") + "'";
  }
};

Origin originOf(const Object &Global) {
  return {ir::NoIndex, {idOf(Global.Global)}, {Global.Global->Name}};
}

class Finder {
public:
  Finder(const Launch &In, const Trace &Events) : In(In), Events(Events) {}

  Needs find() {
    llvm::SmallSetVector<const Object *, 4> Read;
    llvm::SmallSetVector<const Object *, 4> Written;
    llvm::SmallPtrSet<const Binding *, 4> Bindings;
    for (const Access &Use : In.Accesses) {
      if (Use.usesTexture())
        needTexture(Use);
      if (Use.Texture && Bindings.insert(Use.Texture).second)
        addSources(Use.Texture->Pointer);
      if (Use.usesTexture() || Use.isWrite())
        needReceivers(Use.Memory ? Use.Memory->Address : Use.Through.Sym);
      if (!isCallers(Use.Memory))
        continue;
      if (Use.isWrite())
        Written.insert(Use.Memory);
      else if (Use.Kind != AccessKind::Escape &&
               (Use.Kind != AccessKind::Load ||
                (In.HasRestrict && isRestricted(Use))))
        Read.insert(Use.Memory);
      if (Use.Kind == AccessKind::Fetch && Fetched.insert(Use.Memory).second)
        Assumed.insert(needBuffer(*Use.Memory) +
                       " is device memory, and is filled");
    }
    // What the run itself has allocated is none of the caller's buffers.
    for (const Object *Each : Read)
      if (Written.size() > Written.count(Each))
        ReadNames.insert(needBuffer(*Each));
    for (const Object *Each : Written)
      if (!ReadNames.empty()) {
        const std::string Name = needBuffer(*Each);
        std::set<std::string> Others = ReadNames;
        if (Read.contains(Each))
          Others.erase(Name);
        if (!Others.empty())
          Assumed.insert(Name + " does not overlap " +
                         llvm::join(Others, " or "));
      }
    return {{All.begin(), All.end()}, {Assumed.begin(), Assumed.end()}};
  }

private:
  std::optional<Origin> parameterBehind(Term Value) const {
    for (auto [Position, Passed] : llvm::enumerate(Events.Arguments))
      if (Passed == Value)
        return Origin{static_cast<uint32_t>(Position)};
    return std::nullopt;
  }

  /// Where an input was when the run began.
  Origin originOfInput(Term Value) const {
    const Atom *Bytes = Value->asAtom(AtomKind::Content);
    const Atom *Whole = Bytes ? Bytes->Left->asAtom() : nullptr;
    const Object *Holder = Whole ? Whole->Holder : nullptr;
    if (!Holder || (!Holder->Global && Holder->Kind != ObjectKind::Unknown)) {
      Origin Found = parameterBehind(Value).value_or(Origin());
      if (const Atom *Only = Value->asAtom();
          Only && !Only->Name.empty() && Only->Name != "this")
        Found.Names.push_back(Only->Name);
      return Found;
    }
    Origin Found =
        Holder->Global ? originOf(*Holder) : originOfInput(Holder->Address);
    Found.enter(*Holder, Bytes->Right);
    return Found;
  }

  /// The place that \p Load read, if the caller's next call finds it again.
  std::optional<Origin> originOfLoad(const Provenance &Load) const {
    const Object &Holder = *Load.Holder;
    std::optional<Origin> Found;
    if (Holder.Global)
      Found = originOf(Holder);
    else if (Holder.Kind == ObjectKind::Local)
      return std::nullopt;
    else
      Found = parameterBehind(Holder.Address);
    for (const Provenance *Step = Load.Left.From; Step && !Found;
         Step = Step->towardsBase())
      if (Step->isLoad())
        Found = originOfLoad(*Step);
    if (Found)
      Found->enter(Holder, Load.Offset);
    return Found;
  }

  void add(Requirement::Kind What, const Origin &From,
           bool IsOnAllPaths = false) {
    All.insert({What, From.Parameter, From.Path, IsOnAllPaths});
  }

  void addSources(Value Pointer) {
    for (const Provenance *Step = Pointer.From; Step;
         Step = Step->towardsBase())
      if (std::optional<Origin> From =
              Step->isLoad() ? originOfLoad(*Step) : std::nullopt)
        add(Requirement::Source, *From);
  }

  std::string needBuffer(const Object &Memory) {
    const Origin From = originOfInput(Memory.Address);
    add(Requirement::Buffer, From);
    return From.nameOr("a buffer of the caller's");
  }

  /// A virtual call on a caller's object is known once that is set up.
  void needReceivers(Term Unknown) {
    const UnknownReason *Why = Unknown ? blameOf(Unknown) : nullptr;
    if (!Why || !Why->Where || Why->Where->At->Code != ir::Opcode::Call ||
        Why->Where->callee() || !IndirectCalls.insert(Why->Where).second)
      return;
    for (const Transfer &Each : Events.Transfers)
      if (Each.Where == Why->Where && isCallers(Each.From)) {
        add(Requirement::Texture, originOfInput(Each.From->Address));
        return;
      }
  }

  void needTexture(const Access &Use) {
    const bool IsPromised =
        Use.Texture && Use.Texture->Handle->Kind == ObjectKind::Unknown;
    if (Use.Texture && !IsPromised) {
      const Term Flag =
          Use.Sampling ? Use.Sampling->NormalizedCoordinates.Is : nullptr;
      if (Use.Reference && Flag && Flag->has(Input) && !Use.Form.IsLinearFetch)
        add(Requirement::Texture, originOf(*Use.Reference));
      return;
    }
    if (!isCallers(Use.Through.Sym) || !Handles.insert(Use.Through.Sym).second)
      return;
    const Origin From = Use.Reference ? originOf(*Use.Reference)
                                      : originOfInput(Use.Through.Sym);
    const bool IsOnAllPaths =
        !IsPromised && llvm::none_of(In.Accesses, [&](const Access &Other) {
          return Other.Where == Use.Where && Other.Texture;
        });
    add(Requirement::Texture, From, IsOnAllPaths);
    if (!IsOnAllPaths && !IsPromised)
      return;
    const std::string Name = From.nameOr("a handle of the caller's");
    Assumed.insert(Name + (Use.Reference ? " is bound" : " is a live object") +
                   (IsPromised ? " on the buffer that is kept beside it"
                               : " on filled device memory"));
    if (!IsPromised && Use.isCachedRead())
      ReadNames.insert("the memory of " + Name);
  }

  const Launch &In;
  const Trace &Events;
  std::set<Requirement> All;
  std::set<std::string> Assumed, ReadNames;
  llvm::SmallPtrSet<Term, 4> Handles;
  llvm::SmallPtrSet<const Site *, 4> IndirectCalls;
  llvm::SmallPtrSet<const Object *, 4> Fetched;
};

} // namespace

Needs needsOf(const Launch &In, const Trace &Events) {
  return Events.IsWholeProgram ? Needs() : Finder(In, Events).find();
}

bool isOnCallersMemory(const Binding &Bound) { return isCallers(Bound.Memory); }

} // namespace ttidy::analysis
