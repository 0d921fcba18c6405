#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/ptx/Flow.h"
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

static Geometry geometryOf(const Statement &S) {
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
  throw Unsupported(concat("it uses ", S.Opcode, ", which is not supported"));
}

static std::optional<Operation> operationOf(const Statement &S) {
  static constexpr std::pair<std::string_view, Operation> Operations[] = {
      {"tex", Operation::Fetch},          {"tld4", Operation::Gather},
      {"suld", Operation::SurfaceRead},   {"sust", Operation::SurfaceWrite},
      {"sured", Operation::SurfaceWrite}, {"st", Operation::Store},
      {"atom", Operation::Store},         {"red", Operation::Store}};
  if (S.mnemonic() == "ld" && S.has("nc"))
    return Operation::ReadOnlyLoad;
  for (const auto &[Mnemonic, Op] : Operations)
    if (S.mnemonic() == Mnemonic)
      return Op;
  return std::nullopt;
}

static bool mayBeGlobal(const Statement &S) {
  return S.has("global") || !(S.has("shared") || S.has("local") ||
                              S.has("param") || S.has("const"));
}

static void describeAccess(const ptx::Module &M, const ptx::Flow &Flow,
                           const Statement &S, Kernel &K) {
  const auto Address = std::ranges::find_if(
      S.Operands, [](const std::string &O) { return O.starts_with('['); });
  if (Address == S.Operands.end() || !mayBeGlobal(S))
    return;
  const std::vector<std::string> Parts =
      ptx::splitList(ptx::unwrapped(*Address));
  if (Parts.empty())
    throw Unsupported("its PTX could not be read: an address is empty");
  const Origins From = Flow.originsOf(Parts[0]);
  const std::optional<Operation> Op = operationOf(S);
  const std::string_view Mnemonic = S.mnemonic();
  if (Mnemonic == "ld" || Mnemonic == "atom" || Mnemonic == "red")
    K.Loads.add(From);
  if (!Op && Mnemonic != "ld" && Mnemonic != "txq" && Mnemonic != "suq") {
    K.Loads.Unknown = true;
    if (S.has("store") || S.has("bulk") || Mnemonic == "multimem")
      K.UnseenWrite = S.Opcode;
  }
  if (!Op || From.isOnlyPrivate())
    return;

  Site New{{*Op}, From, M.sourceOf(S)};
  New.Instruction = &S;
  if (New.usesHandle())
    New.Code.Shape = geometryOf(S);
  if (*Op == Operation::Fetch || *Op == Operation::Gather) {
    New.ReturnsFloat = contains(S.Opcode, ".v4.f") || S.has("f16x2");
    New.ComponentBytes = componentBytes(M, S);
  } else {
    New.Code.Bytes = ptx::accessBytes(S);
    New.Code.Traps = S.has("trap");
  }
  K.Sites.push_back(std::move(New));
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
      } else if (const auto F = M.Functions.find(Name);
                 F != M.Functions.end()) {
        NamesFunction = true;
        Add(K.Functions, Name);
        if (!F->second.IsDefined && !std::ranges::count(SystemCalls, Name))
          K.Obstacle = concat("it calls '", readableName(F->first),
                              "', which was compiled separately");
      }
    }
  // The copy that is checked can't share function pointers with the original.
  if (NamesFunction != (S.mnemonic() == "call") && K.Obstacle.empty())
    K.Obstacle = "it uses function pointers or virtual calls";
}

static void assignChannels(Kernel &K) {
  const auto Traits = [](const Site &S) {
    return std::tie(S.Code.Op, S.Code.Shape, S.ReturnsFloat, S.ComponentBytes,
                    S.Source.Line, S.Source.File, S.From);
  };
  for (uint32_t I = 0; I < K.Sites.size(); ++I) {
    Site &S = K.Sites[I];
    if (S.Code.Op == Operation::ReadOnlyLoad)
      continue;
    S.Channel =
        std::ranges::find_if(K.Channels,
                             [&](uint32_t First) {
                               return Traits(K.Sites[First]) == Traits(S);
                             }) -
        K.Channels.begin();
    // A surface access may kill the launch, and so needs a hook before it.
    if (S.Channel == MostChannels || (S.usesHandle() && S.Code.Bytes)) {
      K.Channels.clear();
      return;
    }
    if (S.Channel == K.Channels.size())
      K.Channels.push_back(I);
  }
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
    const ptx::Function &F = M.Functions.at(K.Functions[I]);
    const ptx::Flow Flow(M, F, I ? std::span<Parameter>() : K.Parameters);
    K.UsedWords.insert(Flow.usedWords().begin(), Flow.usedWords().end());
    for (const Statement &S : F.Body)
      if (S.IsInstruction) {
        collectNames(M, S, K);
        describeAccess(M, Flow, S, K);
      }
    if (I == 0)
      OwnSites = K.Sites.size();
  }
  if (OwnSites == K.Sites.size())
    assignChannels(K);
  return K;
}

} // namespace ttidy::sanitizer
