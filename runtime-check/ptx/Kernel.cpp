#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/ptx/Dependence.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace ttidy::sanitizer {

using ptx::Statement;

std::string readableName(const std::string &Symbol) {
  // Relocatable code prefixes a static name with a length and that much text.
  if (constexpr std::string_view Static = "__nv_static_";
      Symbol.starts_with(Static)) {
    const size_t Name =
        Symbol.find('_', Static.size()) +
        static_cast<size_t>(ptx::leadingNumber(Symbol.substr(Static.size()))) +
        2;
    if (Name > Static.size() && Name < Symbol.size())
      return readableName(Symbol.substr(Name));
  }
  if (!Symbol.starts_with("_Z"))
    return Symbol;
  const std::unique_ptr<char, void (*)(void *)> Demangled(
      abi::__cxa_demangle(Symbol.c_str(), nullptr, nullptr, nullptr),
      std::free);
  if (!Demangled)
    return Symbol;
  const std::string_view Name = Demangled.get();
  // Backwards: the parameters end it, and a space before the name starts it.
  size_t End = Name.size();
  int Depth = 0;
  for (size_t At = Name.rfind(')') + 1; At-- > 0;) {
    const char C = Name[At];
    Depth += static_cast<int>(C == ')' || C == '>') -
             static_cast<int>(C == '(' || C == '<');
    if (Depth == 0 && End == Name.size())
      End = At;
    else if (Depth == 0 && C == ' ' &&
             !Name.substr(0, At).ends_with("operator"))
      return std::string(Name.substr(At + 1, End - At - 1));
  }
  return std::string(Name.substr(0, End));
}

static std::vector<Parameter> parametersOf(const ptx::Function &F) {
  constexpr uint32_t MostBytes = 1 << 15;
  std::vector<Parameter> Parameters;
  const std::string_view Header = F.Header;
  const size_t Open = Header.find('(');
  if (Open == std::string_view::npos)
    return Parameters;
  uint64_t Offset = 0;
  for (const std::string &Text :
       ptx::splitList(Header.substr(Open + 1, Header.find(')') - Open - 1))) {
    const auto NumberAfter = [&](std::string_view Mark, uint64_t Otherwise) {
      const size_t At = Text.find(Mark);
      return At == std::string::npos
                 ? Otherwise
                 : ptx::leadingNumber(Text.substr(At + Mark.size()));
    };
    Statement Type;
    std::ranges::copy_if(Text, std::back_inserter(Type.Opcode),
                         [](char C) { return C != '\t'; });
    std::ranges::replace(Type.Opcode, ' ', '.');
    const uint64_t Element = ptx::accessBytes(Type);
    // After .ptr, the alignment is that of what the parameter points to.
    const uint64_t Alignment =
        Type.has("ptr") ? Element : std::max(NumberAfter(".align", 1), Element);
    const uint64_t Bytes = Element * NumberAfter("[", 1);
    Offset = (Offset + Alignment - 1) / Alignment * Alignment;
    const std::vector<std::string_view> Names = ptx::namesIn(Text);
    if (Names.empty() || Offset + Bytes > MostBytes)
      throw Unsupported("its parameters could not be read");
    Parameters.push_back({std::string(Names.back()),
                          static_cast<uint32_t>(Offset),
                          static_cast<uint32_t>(Bytes)});
    Offset += Bytes;
  }
  return Parameters;
}

/// PTX fetches 32-bit components whatever the type, but the line table names
/// the inlined tex2D<T>.
static unsigned componentBytes(const ptx::Module &M, const Statement &S) {
  static constexpr std::string_view Fetches[] = {
      "10tex1DfetchI", "5tex1DI",         "5tex2DI",
      "5tex3DI",       "12tex1DLayeredI", "12tex2DLayeredI"};
  static constexpr std::pair<std::string_view, unsigned> Types[] = {
      {"a", 1}, {"c", 1}, {"h", 1},      {"5char", 1},  {"6uchar", 1},
      {"s", 2}, {"t", 2}, {"6short", 2}, {"7ushort", 2}};
  for (const std::string_view Name : M.inlinedNames(S))
    for (const std::string_view Fetch : Fetches) {
      const size_t At = Name.find(Fetch);
      if (At == std::string_view::npos)
        continue;
      for (const auto &[Type, Bytes] : Types)
        if (Name.substr(At + Fetch.size()).starts_with(Type))
          return Bytes;
      return 0;
    }
  return 0;
}

static std::optional<Geometry> geometryOf(const Statement &S) {
  static constexpr std::pair<std::string_view, Geometry> Shapes[] = {
      {"1d", Geometry::Line},          {"2d", Geometry::Plane},
      {"3d", Geometry::Volume},        {"a1d", Geometry::LayeredLine},
      {"a2d", Geometry::LayeredPlane}, {"cube", Geometry::Cube},
      {"acube", Geometry::LayeredCube}};
  const bool WholeNumbers = S.mnemonic() == "tex" && S.Opcode.ends_with(".s32");
  if (WholeNumbers && S.has("1d"))
    return Geometry::Elements;
  for (const auto &[Word, Shape] : Shapes)
    if (S.has(Word) && !WholeNumbers)
      return Shape;
  return std::nullopt;
}

static std::optional<Operation> operationOf(const Statement &S) {
  static constexpr std::pair<std::string_view, Operation> Operations[] = {
      {"tex", Operation::Fetch},          {"tld4", Operation::Gather},
      {"suld", Operation::SurfaceRead},   {"sust", Operation::SurfaceWrite},
      {"sured", Operation::SurfaceWrite}, {"st", Operation::Store},
      {"atom", Operation::Store},         {"red", Operation::Store}};
  if ((S.mnemonic() == "ld" && S.has("nc")) || S.mnemonic() == "ldu")
    return Operation::ReadOnlyLoad;
  // A bulk copy names the space of its destination first.
  if ((S.mnemonic() == "wmma" && S.has("store")) ||
      (S.has("bulk") && contains(S.Opcode, ".global.shared")) ||
      (S.mnemonic() == "multimem" && !S.has("ld_reduce")))
    return Operation::Store;
  for (const auto &[Mnemonic, Op] : Operations)
    if (S.mnemonic() == Mnemonic)
      return Op;
  return std::nullopt;
}

static bool mayBeGlobal(const Statement &S) {
  return S.has("global") || !(S.has("shared") || S.has("local") ||
                              S.has("param") || S.has("const"));
}

static void describeFetch(const ptx::Module &M, const Statement &S, Site &New) {
  New.ReturnsFloat = contains(S.Opcode, ".v4.f") || S.has("f16x2");
  New.ComponentBytes = componentBytes(M, S);
  New.Code.HasGradient = S.has("grad");
  New.IsShifted = S.Operands.size() > (S.has("grad")    ? 4
                                       : S.has("level") ? 3
                                                        : 2);
}

/// Returns false for a shape that is unknown.
static bool describeMatrix(const Statement &S, Site &New) {
  static constexpr std::tuple<std::string_view, unsigned, unsigned> Shapes[] = {
      {".m16n16k", 16, 16},
      {".m8n32k", 8, 32},
      {".m32n8k", 32, 8},
      {".m8n8k", 8, 8}};
  for (const auto &[Name, Rows, Columns] : Shapes)
    if (contains(S.Opcode, Name)) {
      New.Rows = S.has("row") ? Rows : Columns;
      New.Code.Bytes *= S.has("row") ? Columns : Rows;
    }
  return New.Rows != 0;
}

/// Returns false if the hooks can't tell which bytes S uses.
static bool describeFootprint(const ptx::Module &M, const Statement &S,
                              Site &New) {
  if (New.usesHandle() && !New.usesSurface()) {
    describeFetch(M, S, New);
  } else {
    New.Code.Bytes = ptx::accessBytes(S);
    New.Code.Traps = S.has("trap");
    New.Code.CountsTexels = New.usesSurface() && S.has("p");
  }
  if (New.usesHandle()) {
    const std::optional<Geometry> Shape = geometryOf(S);
    New.Code.Shape = Shape.value_or(Geometry::Plane);
    return Shape.has_value();
  }
  New.Code.IsWide = S.mnemonic() == "wmma" || S.has("bulk");
  if (S.mnemonic() == "wmma")
    return describeMatrix(S, New);
  return !S.has("tensor") && S.mnemonic() != "multimem" &&
         (!S.has("bulk") || S.Operands.size() > 2);
}

static std::optional<Site> describeAccess(const ptx::Module &M,
                                          const ptx::Flow &Flow,
                                          const Statement &S, Kernel &K) {
  if (!S.address() || !mayBeGlobal(S))
    return std::nullopt;
  const std::vector<std::string> Parts =
      ptx::splitList(ptx::unwrapped(*S.address()));
  if (Parts.empty())
    throw Unsupported("its PTX could not be read: an address is empty");
  const Origins From = Flow.originsOf(Parts[0]);
  const std::optional<Operation> Op = operationOf(S);
  const std::string_view Mnemonic = S.mnemonic();
  if (Mnemonic == "ld" || Mnemonic == "ldu" || Mnemonic == "atom" ||
      Mnemonic == "red" || S.has("reduce"))
    K.Loads.add(From);
  else if (!Op && Mnemonic != "txq" && Mnemonic != "suq")
    K.Loads.Unknown = true;
  if (!Op || From.isOnlyPrivate())
    return std::nullopt;

  Site New{{*Op}, From, M.sourceOf(S)};
  New.Instruction = &S;
  New.IsInLibrary = M.liesInLibrary(S).value_or(K.Name.starts_with("cub::") ||
                                                K.Name.starts_with("thrust::"));
  if (!describeFootprint(M, S, New) && K.Obstacle.empty())
    K.Obstacle = concat("it uses ", S.Opcode);
  return New;
}

/// Adds the functions and variables that S names.
static void collectNames(const ptx::Module &M, const Statement &S, Kernel &K) {
  static constexpr std::string_view SystemCalls[] = {"vprintf", "malloc",
                                                     "free", "__assertfail"};
  const auto Add = [](std::vector<std::string> &Names, std::string_view Name) {
    if (std::ranges::find(Names, Name) == Names.end())
      Names.emplace_back(Name);
  };
  bool NamesFunction = false;
  for (const std::string &Operand : S.Operands)
    for (const std::string_view Name : ptx::namesIn(Operand)) {
      if (const auto V = M.Variables.find(Name); V != M.Variables.end()) {
        const bool IsReference = V->second.Where == ptx::Space::Texture ||
                                 V->second.Where == ptx::Space::Surface;
        Add(IsReference ? K.References : K.Variables, Name);
        if (V->second.Where == ptx::Space::Surface)
          K.Surfaces.emplace(Name);
      } else if (const auto F = M.Functions.find(Name);
                 F != M.Functions.end()) {
        NamesFunction = true;
        K.LaunchesKernels |= F->second.IsKernel;
        Add(K.Functions, Name);
        if (!F->second.IsDefined && !std::ranges::count(SystemCalls, Name))
          K.Obstacle = "it calls a function that was compiled separately";
      }
    }
  // The copy that is checked can't share function pointers with the original.
  if (NamesFunction != (S.mnemonic() == "call") && K.Obstacle.empty())
    K.Obstacle = "it uses function pointers or virtual calls";
}

/// Returns the group of the site with this number, which is added if it is new.
static unsigned groupOf(const Kernel &K, uint32_t Number,
                        std::vector<uint32_t> &Firsts, auto Traits) {
  const auto IsAlike = [&](uint32_t First) {
    return Traits(K.Sites[First]) == Traits(K.Sites[Number]);
  };
  const size_t Group = std::ranges::find_if(Firsts, IsAlike) - Firsts.begin();
  if (Group == Firsts.size())
    Firsts.push_back(Number);
  return Group;
}

static void assignChannels(Kernel &K) {
  const auto Target = [](const Site &S) {
    return std::tie(S.Code.Op, S.Code.Shape, S.Code.Bytes, S.From, S.Offsets);
  };
  const auto Traits = [&](const Site &S) {
    // A light copy never reports a read-only load, so needs no line of one.
    const bool Told = S.Code.Op != Operation::ReadOnlyLoad;
    return std::tuple(Target(S), S.Code.Traps, S.ReturnsFloat, S.ComponentBytes,
                      Told ? S.Source.Line : 0,
                      Told ? std::string_view(S.Source.File) : "");
  };
  bool CanGauge = true;
  for (uint32_t I = 0; I < K.Sites.size(); ++I) {
    Site &S = K.Sites[I];
    S.Channel = groupOf(K, I, K.Channels, Traits);
    if (S.Code.Op != Operation::ReadOnlyLoad)
      S.Gauge = groupOf(K, I, K.Gauges, Target);
    CanGauge &= S.Gauge < MostGauges && S.Code.Shape < Geometry::Cube;
    if (S.Channel == MostChannels || S.Code.CountsTexels || S.Code.IsWide) {
      K.Channels.clear();
      CanGauge = false;
      break;
    }
  }
  if (!CanGauge)
    K.Gauges.clear();
}

static void describeFunction(const ptx::Module &M, const ptx::Function &F,
                             bool IsEntry, Kernel &K) {
  const ptx::Flow Flow(M, F, IsEntry ? K.Parameters : std::span<Parameter>());
  K.UsedWords.insert(Flow.usedWords().begin(), Flow.usedWords().end());
  auto Sums = ptx::termsOf(F, Flow);
  uint32_t Block = K.Sites.empty() ? 0 : K.Sites.back().Block + 1;
  for (const Statement &S : F.Body) {
    Block += S.endsBlock();
    if (!S.IsInstruction)
      continue;
    collectNames(M, S, K);
    if (S.mnemonic() == "griddepcontrol")
      (S.has("wait") ? K.AwaitsEarlier : K.TriggersLater) = true;
    std::optional<Site> New = describeAccess(M, Flow, S, K);
    if (!New)
      continue;
    New->FollowsWait = K.AwaitsEarlier;
    New->Block = S.Guard.empty() ? Block : (Block += 2) - 1;
    if (const auto Names = ptx::namesIn(*S.address());
        !New->usesHandle() && !Names.empty())
      New->Offsets = Sums[Names[0]];
    K.Sites.push_back(std::move(*New));
  }
}

static std::optional<Operation> handleOperationOf(const Statement &S) {
  const std::optional<Operation> Op = operationOf(S);
  return Op <= Operation::SurfaceWrite ? Op : std::nullopt;
}

void addUnfollowedSites(Kernel &K, const ptx::Module &M) {
  for (const auto &[Name, F] : M.Functions) {
    if ((F.IsKernel && !K.LaunchesKernels) ||
        std::ranges::count(K.Functions, Name))
      continue;
    for (const Statement &S : F.Body)
      if (const std::optional<Operation> Op = handleOperationOf(S)) {
        K.Sites.push_back({{*Op}, {.Unknown = true}, M.sourceOf(S)});
        K.Sites.back().MayBeUnreached = true;
      }
  }
}

/// Thrust and CUB work in place through the read-only cache, and know how to.
static void dropLibraryLoads(Kernel &K) {
  if (std::ranges::all_of(K.Sites, [](const Site &S) {
        return S.IsInLibrary || S.Code.Op != Operation::Store;
      }))
    std::erase_if(K.Sites, [](const Site &S) {
      return S.IsInLibrary && S.Code.Op == Operation::ReadOnlyLoad;
    });
}

Kernel describeKernel(const ptx::Module &M, const std::string &Symbol) {
  const auto Entry = M.Functions.find(Symbol);
  if (Entry == M.Functions.end() || !Entry->second.IsKernel ||
      !Entry->second.IsDefined)
    throw Unsupported("its module's PTX doesn't define it");
  Kernel K;
  K.Symbol = Symbol;
  K.Name = readableName(Symbol);
  K.Parameters = parametersOf(Entry->second);
  K.Functions = {Symbol};
  size_t OwnSites = 0;
  for (size_t I = 0; I < K.Functions.size(); ++I) {
    describeFunction(M, M.Functions.at(K.Functions[I]), I == 0, K);
    if (I == 0)
      OwnSites = K.Sites.size();
  }
  const bool CalleesHaveSites = OwnSites != K.Sites.size();
  dropLibraryLoads(K);
  if (!CalleesHaveSites)
    assignChannels(K);
  ptx::describeSteering(M, Entry->second, K);
  K.ModuleFetches = M.Fetches;
  return K;
}

} // namespace ttidy::sanitizer
