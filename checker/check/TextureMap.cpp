#include "checker/check/TextureMap.h"
#include "checker/query/History.h"

namespace ttidy::analysis {

static llvm::StringRef kindOf(const Object &Memory) {
  switch (Memory.Kind) {
  case ObjectKind::Device:
    return "device";
  case ObjectKind::Array:
    return "array";
  case ObjectKind::Managed:
    return "managed";
  case ObjectKind::Pinned:
    return "pinned";
  case ObjectKind::Unknown:
    return Memory.isUnknown(Lost | Foreign | Uninitialized) ? "unknown"
                                                            : "caller";
  default:
    return Memory.isPageableHostMemory() ? "host" : "device";
  }
}

TextureMap::TextureMap(Queries &Run) : Run(Run) {
  llvm::DenseMap<const ir::Instruction *, const ir::Instruction *> FirstCaller;
  for (const Allocation &Each : Run.Events.Allocations)
    for (const Site *Step = Each.Where; Step->Caller; Step = Step->Caller)
      if (FirstCaller.try_emplace(Step->At, Step->Caller->At).first->second !=
          Step->Caller->At)
        Shared.insert(Step->At);
}

Place TextureMap::originOf(const Allocation &Made) const {
  const Site *Origin = Made.Where;
  for (const Site *Step = Origin; Step->Caller; Step = Step->Caller)
    if (Shared.contains(Step->At))
      Origin = Step->Caller;
  return Origin->place();
}

MemoryUse TextureMap::describeUse(const Object &Memory, Value Pointer) const {
  MemoryUse Use{Memory.Name.str(), kindOf(Memory).str()};
  if (Memory.Allocated)
    Use.Origin = originOf(*Memory.Allocated);
  else if (Memory.Global)
    Use.Origin = placeOf(*Memory.Global.Unit, Memory.Global->Loc);
  if (Use.Name.empty())
    Use.Name =
        Memory.Global ? Memory.Global->Name : outermostName(Pointer).str();
  return Use;
}

static void addTexture(std::vector<TextureUse> &All, const TextureUse &Use) {
  auto Key = [](const TextureUse &Of) {
    return std::tie(Of.Name, Of.Made, Of.Memory, Of.IsSurface);
  };
  auto At = std::ranges::lower_bound(All, Key(Use), {}, Key);
  if (At == All.end() || Key(*At) != Key(Use)) {
    All.insert(At, Use);
    return;
  }
  At->IsWritten |= Use.IsWritten;
  for (const Place &Each : Use.Fills)
    insertOnce(At->Fills, Each);
  for (const Place &Each : Use.Moves)
    insertOnce(At->Moves, Each);
}

TextureUse TextureMap::describeTexture(const Launch &In,
                                       const Access &Use) const {
  TextureUse Found{.Memory = {.Kind = "unknown"},
                   .IsSurface = Use.Kind != AccessKind::Fetch};
  const Binding *Bound = Use.Texture;
  if (!Bound) {
    Found.Name = Use.Reference ? Use.Reference->Global->Name
                               : outermostName(Use.Through).str();
    if (const Term Handle = rootOf(Use.Through.Sym);
        Handle->has(Input) && !Handle->has(Lost | Foreign))
      Found.Memory.Kind = "caller";
    return Found;
  }
  Found.Name = Bound->Handle->Name;
  Found.Made = Bound->Where->place();
  for (const MovedPointer &Each : In.Moved)
    if (Each.Texture == Bound && Each.MovedBy && !Each.MovedBy->IsArgument)
      insertOnce(Found.Moves, Each.MovedBy->Where->place());
  if (!Use.Memory)
    return Found;
  Found.Memory = describeUse(*Use.Memory, Bound->Pointer);
  const llvm::ArrayRef<Touch> Writes = Run.writesTo(Use.Memory);
  const Touch *Next = llvm::partition_point(
      Writes, [&](const Touch &Each) { return Each.At->Time < In.Time; });
  Found.IsWritten = Next != Writes.end() && Next->ByLaunch == &In;
  if (Next != Writes.begin())
    Found.Fills.push_back(Next[-1].At->Where->place());
  return Found;
}

void TextureMap::describe(const Launch &In, LaunchVerdict &Into) const {
  llvm::SmallDenseSet<std::pair<const Binding *, Term>> Textures;
  llvm::SmallDenseSet<const Object *> Written;
  for (const Access &Use : In.Accesses) {
    if (Use.usesTexture() &&
        Textures.insert({Use.Texture, Use.Through.Sym}).second)
      addTexture(Into.Textures, describeTexture(In, Use));
    if (Use.isWrite() && Use.Memory && Use.Memory->Kind != ObjectKind::Shared &&
        Written.insert(Use.Memory).second)
      insertOnce(Into.Writes,
                 describeUse(*Use.Memory,
                             Use.Texture ? Use.Texture->Pointer : Use.Through));
  }
}

void joinMaps(LaunchVerdict &Into, const LaunchVerdict &Other) {
  for (const TextureUse &Each : Other.Textures)
    addTexture(Into.Textures, Each);
  for (const MemoryUse &Each : Other.Writes)
    insertOnce(Into.Writes, Each);
}

} // namespace ttidy::analysis
