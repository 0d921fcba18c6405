#include "tests/property/Spelling.h"
#include "tests/property/KernelSpelling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <random>

using namespace llvm;

namespace ttidy::test {
namespace {

/// Variables are numbered: pointers, textures, then conditions.
constexpr unsigned FirstTexture = PointerCount;
constexpr unsigned FirstCondition = FirstTexture + TextureCount;
constexpr unsigned VariableCount = FirstCondition + 3;

constexpr unsigned variableOf(Condition Test) {
  return FirstCondition + static_cast<unsigned>(Test);
}
constexpr unsigned Counter = variableOf(Condition::OddIteration);

constexpr const char *PlainNames[] = {"a",    "b",    "c",    "texA",
                                      "texB", "flag", "mode", "iteration"};
/// They suggest roles, and are dealt out at random.
constexpr const char *MisleadingNames[] = {
    "d_in", "d_out", "h_data", "tmp", "src", "dst", "next", "prev", "tex"};

constexpr const char *CreateObject = R"({{
  cudaResourceDesc resource = {{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = {1};
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = {2};
  cudaTextureDesc sampler = {{};
  cudaCreateTextureObject(&{0}, &resource, &sampler, nullptr);
}
)";

/// Each variable that some code names, and whether the code changes it.
using Uses = std::map<unsigned, bool>;

class Writer {
public:
  Writer(const Program &P, Spelling How, uint64_t Seed, FetchPlace Place);
  std::map<std::string, std::string> run();

private:
  std::string block(const std::vector<Step> &Steps, Uses &Used);
  std::string statement(const Step &S, Uses &Used);
  std::string wrap(const Step &S, Uses &Used);
  std::string fetchFrom(const std::string &Reference);
  std::string launch(const Step &S, Uses &Used);
  std::string opaqueCall(const Step &S, Uses &Used);
  std::string shift(const Step &Launch, Uses &Used);
  std::string address(const Step &S, Uses &Used) const;
  std::string condition(const Step &S, Uses &Used) const;
  std::string use(unsigned Variable, Uses &Used, bool Changes = false) const;
  std::string typeOf(unsigned Variable) const;
  bool isReference(unsigned Variable) const;
  bool isGlobal(unsigned Variable) const;

  const Program &P;
  Spelling How;
  uint64_t Seed;
  FetchPlace Place;
  std::vector<std::string> Names;
  std::string Includes;
  std::set<std::string> OpaqueDeclarations;
  std::set<std::string> Accessors;
  /// The bodies of kernels and their wrappers, by signature.
  std::map<std::string, std::string> Definitions;
  std::string Prototypes;
  std::string Functions;
};

} // namespace

template <typename... Ts>
static std::string fill(const char *Pattern, const Ts &...Values) {
  return formatv(/*Validate=*/false, Pattern, Values...);
}

static std::string braced(StringRef Lines) {
  std::string Result = "{\n";
  for (StringRef Line : split(Lines, '\n'))
    if (!Line.empty())
      Result += "  " + Line.str() + "\n";
  return Result + "}";
}

Writer::Writer(const Program &P, Spelling How, uint64_t Seed, FetchPlace Place)
    : P(P), How(How), Seed(Seed), Place(Place) {
  if (How != Spelling::Renamed) {
    append_range(Names, PlainNames);
    return;
  }
  append_range(Names, MisleadingNames);
  llvm::shuffle(Names.begin(), Names.end(), std::mt19937_64(Seed));
}

bool Writer::isReference(unsigned Variable) const {
  return Variable >= FirstTexture && Variable < FirstCondition &&
         !P.IsObject[Variable - FirstTexture];
}

bool Writer::isGlobal(unsigned Variable) const {
  return isReference(Variable) || (P.HasGlobals && Variable != Counter);
}

std::string Writer::typeOf(unsigned Variable) const {
  if (Variable < FirstTexture)
    return "float *";
  if (Variable < FirstCondition)
    return isReference(Variable) ? "texture<float> " : "cudaTextureObject_t ";
  return Variable == Counter ? "int " : "bool ";
}

std::string Writer::use(unsigned Variable, Uses &Used, bool Changes) const {
  Used[Variable] |= Changes;
  return Names[Variable];
}

std::string Writer::condition(const Step &S, Uses &Used) const {
  if (S.Test == Condition::OddIteration)
    return use(Counter, Used) + " & 1";
  if (S.Test == Condition::OneIteration)
    return fill("{0} == {1}", use(Counter, Used), S.Iterations);
  return use(variableOf(S.Test), Used);
}

std::string Writer::address(const Step &S, Uses &Used) const {
  return fill(S.Offset ? "{0} + {1}" : "{0}", use(S.Pointer, Used), S.Offset);
}

std::string Writer::shift(const Step &Launch, Uses &Used) {
  if (Launch.ShiftFrom == ShiftSource::Iteration)
    return fill("{0} * {1}", use(Counter, Used), ShiftPerIteration);
  if (Launch.ShiftFrom == ShiftSource::Constant)
    return std::to_string(Launch.Shift);
  OpaqueDeclarations.insert("int unseenNumber(int);\n");
  return fill("unseenNumber({0})", Launch.Shift);
}

/// All of the fetch that comes before its index.
std::string Writer::fetchFrom(const std::string &Reference) {
  if (Place == FetchPlace::Kernel)
    return fill("tex1Dfetch({0}, ", Reference);
  const std::string Function =
      fill("__device__ float from_{0}(int at) {{ return tex1Dfetch({0}, at); }",
           Reference);
  const bool IsMember = Place == FetchPlace::Member;
  Accessors.insert(fill(IsMember ? "struct View_{0} {{ {1} };\n" : "{1}\n",
                        Reference, Function));
  return fill(IsMember ? "View_{0}().from_{0}(" : "from_{0}(", Reference);
}

std::string Writer::launch(const Step &S, Uses &Used) {
  const Kernel &K = P.Kernels[S.Runs];
  std::string Parameters = "float *out";
  std::string Forwarded = "out";
  std::string Arguments = address(S, Used);
  auto Pass = [&](const char *Type, const char *Name, StringRef Argument) {
    Parameters += fill(", {0}{1}", Type, Name);
    Forwarded += fill(", {0}", Name);
    Arguments += ", " + Argument.str();
  };
  if (S.Other)
    Pass("const float *", "in", use(*S.Other, Used));
  std::array<std::string, TextureCount> Fetches;
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture) {
    if (!K.fetches(Texture))
      continue;
    std::string Name = use(FirstTexture + Texture, Used);
    const char *Parameter = Texture ? "two" : "one";
    Fetches[Texture] = P.IsObject[Texture]
                           ? fill("tex1Dfetch<float>({0}, ", Parameter)
                           : fetchFrom(Name);
    if (P.IsObject[Texture])
      Pass("cudaTextureObject_t ", Parameter, Name);
  }
  if (K.takesFirst())
    Pass("bool ", "first", condition(S, Used));
  if (K.uses(ShiftedElement))
    Pass("int ", "shift", shift(S, Used));

  std::string Name =
      fill(How == Spelling::Renamed ? "k{0}_{1}" : "kernel{0}{1}", S.Runs,
           S.Other ? "p" : "");
  Definitions[fill("__global__ void {0}({1})", Name, Parameters)] =
      spellBody(K, Fetches, OpaqueDeclarations);
  auto Call = [&](unsigned Depth, StringRef Given) {
    return Depth ? fill("run{0}_{1}({2});\n", Depth, Name, Given)
                 : fill("{0}<<<{1}, 64>>>({2}); // launch {3}\n", Name,
                        ThreadCount / 64, Given, S.site());
  };
  // The signatures sort so that each follows what it calls.
  for (unsigned Depth = 1; Depth <= S.Wrappers; ++Depth)
    Definitions[fill("void run{0}_{1}({2})", Depth, Name, Parameters)] =
        Call(Depth - 1, Forwarded);
  return Call(S.Wrappers, Arguments);
}

/// The call is given all that its step touches, and its name tells nothing.
std::string Writer::opaqueCall(const Step &S, Uses &Used) {
  std::vector<std::string> Types;
  std::vector<std::string> Arguments;
  auto Pass = [&](unsigned Variable, bool Changes) {
    Types.push_back(typeOf(Variable) + (Changes ? "*" : ""));
    Arguments.push_back((Changes ? "&" : "") + use(Variable, Used, Changes));
  };
  if (S.Does == Action::Bind || S.Does == Action::Unbind)
    Pass(FirstTexture + S.Texture, S.Does == Action::Bind);
  if (S.Does != Action::Unbind)
    Pass(S.Pointer, S.Does == Action::Allocate || S.Does == Action::Swap);
  if (S.Offset)
    Arguments.back() = address(S, Used);
  if (S.Other)
    Pass(*S.Other, true);
  OpaqueDeclarations.insert(
      fill("void unseen{0}({1});\n", S.Id, join(Types, ", ")));
  constexpr const char *Deeds[] = {"allocates", "fills",   "frees",
                                   "swaps",     "creates", "destroys"};
  return fill("unseen{0}({1}); // {2}\n", S.Id, join(Arguments, ", "),
              S.Hidden == Opaque::Performs
                  ? Deeds[static_cast<unsigned>(S.Does)]
                  : "does nothing");
}

std::string Writer::statement(const Step &S, Uses &Used) {
  if (S.Hidden != Opaque::No)
    return opaqueCall(S, Used);
  bool IsObject = P.IsObject[S.Texture];
  auto Texture = [&] { return use(FirstTexture + S.Texture, Used, true); };
  switch (S.Does) {
  case Action::Allocate:
    return fill("cudaMalloc(&{0}, {1});\n", use(S.Pointer, Used, true),
                BufferSize * sizeof(float));
  case Action::Fill:
    return fill(S.UsesLibrary
                    ? "cudaMemcpy({0}, zeros, {1}, cudaMemcpyHostToDevice);\n"
                    : "cudaMemset({0}, 0, {1});\n",
                address(S, Used), (BufferSize - S.Offset) * sizeof(float));
  case Action::Free:
    return fill("cudaFree({0});\n", use(S.Pointer, Used));
  case Action::Swap:
    if (S.UsesLibrary)
      Includes = "#include <utility>\n";
    return fill(S.UsesLibrary
                    ? "std::swap({0}, {1});\n"
                    : "{{ float *held = {0}; {0} = {1}; {1} = held; }\n",
                use(S.Pointer, Used, true), use(*S.Other, Used, true));
  case Action::Bind:
    return fill(IsObject ? CreateObject
                         : "cudaBindTexture(nullptr, {0}, {1}, {2});\n",
                Texture(), address(S, Used), WindowSize * sizeof(float));
  case Action::Unbind:
    return fill(IsObject ? "cudaDestroyTextureObject({0});\n"
                         : "cudaUnbindTexture({0});\n",
                Texture());
  case Action::Launch:
    return launch(S, Used);
  case Action::Toggle:
    return fill("{0} = !{0};\n", use(variableOf(Condition::Flag), Used, true));
  case Action::Branch: {
    std::string Text = "if (" + condition(S, Used) + ") ";
    Text += braced(block(S.Body, Used));
    if (!S.Otherwise.empty())
      Text += " else " + braced(block(S.Otherwise, Used));
    return Text + "\n";
  }
  case Action::Loop: {
    std::string Body = braced(block(S.Body, Used));
    Used.erase(Counter);
    return fill("for (int {0} = 0; {0} < {1}; ++{0}) {2}\n", Names[Counter],
                S.Iterations, Body);
  }
  }
  llvm_unreachable("unknown action");
}

std::string Writer::wrap(const Step &S, Uses &Used) {
  Uses Inner;
  std::string Body = braced(statement(S, Inner));
  std::vector<std::string> Parameters;
  std::vector<std::string> Arguments;
  for (auto [Variable, Changes] : Inner) {
    if (isGlobal(Variable))
      continue;
    Parameters.push_back(typeOf(Variable) + (Changes ? "&" : "") +
                         Names[Variable]);
    Arguments.push_back(use(Variable, Used, Changes));
  }
  std::string Head = fill("void part{0}({1})", S.Id, join(Parameters, ", "));
  Prototypes += Head + ";\n";
  Functions += Head + " " + Body + "\n";
  return fill("part{0}({1});\n", S.Id, join(Arguments, ", "));
}

std::string Writer::block(const std::vector<Step> &Steps, Uses &Used) {
  bool Wraps = How == Spelling::Wrapped || How == Spelling::Moved;
  std::string Text;
  // By id, so that the choice outlasts the removal of other steps.
  for (const Step &S : Steps)
    Text += Wraps && std::mt19937_64((Seed << 8) + S.Id)() % 2
                ? wrap(S, Used)
                : statement(S, Used);
  return Text;
}

std::map<std::string, std::string> Writer::run() {
  Uses Used;
  std::string Steps = block(P.Steps, Used);
  std::string Globals = fill("float zeros[{0}];\n", BufferSize);
  std::string Externs = "extern " + Globals;
  std::string Locals;
  for (unsigned Variable = 0; Variable < VariableCount; ++Variable) {
    std::string Declaration = typeOf(Variable) + Names[Variable];
    if (isGlobal(Variable)) {
      Globals += Declaration + ";\n";
      Externs += "extern " + Declaration + ";\n";
    } else if (Variable != Counter) {
      Locals += Declaration + " = 0;\n";
    }
  }
  for (const std::string &Declaration : OpaqueDeclarations) {
    Globals += Declaration;
    Externs += Declaration;
  }
  std::string Kernels = join(Accessors, "");
  for (const auto &[Signature, Body] : Definitions) {
    Externs += Signature + ";\n";
    Kernels += Signature + " " + braced(Body) + "\n";
  }
  std::string Top = Includes + Globals + Kernels;
  std::string Main =
      "int main(int argc, char **) " +
      braced(Locals + Names[variableOf(Condition::Mode)] + " = argc > 1;\n" +
             Steps + "return cudaDeviceSynchronize();") +
      "\n";
  if (How != Spelling::Moved)
    return {{"main.cu", Top + Functions + Main}};
  return {{"main.cu", Top + Prototypes + Main},
          {"parts.cu", Includes + Externs + Functions}};
}

std::map<std::string, std::string> spell(const Program &P, Spelling How,
                                         uint64_t Seed, FetchPlace Fetches) {
  return Writer(P, How, Seed, Fetches).run();
}

} // namespace ttidy::test
