#include "tests/property/Spelling.h"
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

constexpr const char *PlainNames[] = {"a",    "b",    "c",    "texA",
                                      "texB", "flag", "mode", "trip"};
/// They suggest roles, and are dealt out at random.
constexpr const char *MisleadingNames[] = {
    "d_in", "d_out", "h_data", "tmp", "src", "dst", "next", "prev", "tex"};

/// In the order of Kernel. {0} and {1} begin a fetch from either texture.
constexpr struct {
  const char *Name;
  const char *Body;
} KernelTexts[] = {
    {"produce", "out[i] = i;"},
    {"scale", "out[i] = 2 * {0}i);"},
    {"shift", "out[i] = {0}(i + 1) % 1024);"},
    {"reread", "out[i] = 1;\n  out[i] += {0}i);"},
    {"choose", "out[i] = first ? {0}(i + 1) % 1024) : {1}(i + 1) % 1024);"}};

constexpr const char *CreateObject = R"({{
  cudaResourceDesc resource = {{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = {1};
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 4096;
  cudaTextureDesc sampler = {{};
  cudaCreateTextureObject(&{0}, &resource, &sampler, nullptr);
}
)";

/// Each variable that some code names, and whether the code changes it.
using Uses = std::map<unsigned, bool>;

class Writer {
public:
  Writer(const Program &P, Spelling How, uint64_t Seed);
  std::map<std::string, std::string> run();

private:
  std::string block(const std::vector<Step> &Steps, Uses &Used);
  std::string statement(const Step &S, Uses &Used);
  std::string wrap(const Step &S, Uses &Used);
  std::string launch(const Step &S, Uses &Used);
  std::string condition(Condition Test, Uses &Used) const;
  std::string use(unsigned Variable, Uses &Used, bool Changes = false) const;
  std::string typeOf(unsigned Variable) const;
  bool isReference(unsigned Variable) const;
  bool isGlobal(unsigned Variable) const;

  const Program &P;
  Spelling How;
  uint64_t Seed;
  std::vector<std::string> Names;
  std::string Includes;
  std::map<std::string, std::string> KernelBodies; ///< By signature.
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

Writer::Writer(const Program &P, Spelling How, uint64_t Seed)
    : P(P), How(How), Seed(Seed) {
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
  return isReference(Variable) ||
         (P.HasGlobals && Variable != variableOf(Condition::OddTrip));
}

std::string Writer::typeOf(unsigned Variable) const {
  if (Variable < FirstTexture)
    return "float *";
  if (Variable < FirstCondition)
    return isReference(Variable) ? "texture<float> " : "cudaTextureObject_t ";
  return Variable == variableOf(Condition::OddTrip) ? "int " : "bool ";
}

std::string Writer::use(unsigned Variable, Uses &Used, bool Changes) const {
  Used[Variable] |= Changes;
  return Names[Variable];
}

std::string Writer::condition(Condition Test, Uses &Used) const {
  return use(variableOf(Test), Used) +
         (Test == Condition::OddTrip ? " & 1" : "");
}

std::string Writer::launch(const Step &S, Uses &Used) {
  std::string Parameters = "float *out";
  std::string Arguments = use(S.Pointer, Used);
  auto Pass = [&](StringRef Parameter, StringRef Argument) {
    Parameters += ", " + Parameter.str();
    Arguments += ", " + Argument.str();
  };
  auto Fetch = [&](unsigned Texture, const std::string &Parameter) {
    std::string Name = use(FirstTexture + Texture, Used);
    if (!P.IsObject[Texture])
      return "tex1Dfetch(" + Name + ", ";
    Pass("cudaTextureObject_t " + Parameter, Name);
    return "tex1Dfetch<float>(" + Parameter + ", ";
  };
  if (S.Other)
    Pass("const float *in", use(*S.Other, Used));
  std::string First = S.Runs == Kernel::NoFetch ? "" : Fetch(S.Texture, "one");
  std::string Second;
  if (S.Runs == Kernel::Chosen) {
    Second = Fetch(1 - S.Texture, "two");
    Pass("bool first", condition(S.Test, Used));
  }

  auto Number = static_cast<unsigned>(S.Runs);
  std::string Name = How == Spelling::Renamed ? fill("k{0}_", Number)
                                              : KernelTexts[Number].Name;
  Name += fill("{0}{1}", S.Texture, S.Other ? "p" : "");
  KernelBodies[fill("__global__ void {0}({1})", Name, Parameters)] =
      fill(KernelTexts[Number].Body, First, Second);
  return fill("{0}<<<4, 256>>>({1}); // step {2}\n", Name, Arguments, S.Id);
}

std::string Writer::statement(const Step &S, Uses &Used) {
  bool IsObject = P.IsObject[S.Texture];
  auto Texture = [&] { return use(FirstTexture + S.Texture, Used, true); };
  switch (S.Does) {
  case Action::Allocate:
    return fill("cudaMalloc(&{0}, 4096);\n", use(S.Pointer, Used, true));
  case Action::Fill:
    return fill(S.UsesLibrary
                    ? "cudaMemcpy({0}, zeros, 4096, cudaMemcpyHostToDevice);\n"
                    : "cudaMemset({0}, 0, 4096);\n",
                use(S.Pointer, Used));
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
                         : "cudaBindTexture(nullptr, {0}, {1}, 4096);\n",
                Texture(), use(S.Pointer, Used));
  case Action::Unbind:
    return fill(IsObject ? "cudaDestroyTextureObject({0});\n"
                         : "cudaUnbindTexture({0});\n",
                Texture());
  case Action::Launch:
    return launch(S, Used);
  case Action::Toggle:
    return fill("{0} = !{0};\n", use(variableOf(Condition::Flag), Used, true));
  case Action::Branch: {
    std::string Text = "if (" + condition(S.Test, Used) + ") ";
    Text += braced(block(S.Body, Used));
    if (!S.Otherwise.empty())
      Text += " else " + braced(block(S.Otherwise, Used));
    return Text + "\n";
  }
  case Action::Loop: {
    std::string Body = braced(block(S.Body, Used));
    unsigned Counter = variableOf(Condition::OddTrip);
    Used.erase(Counter);
    return fill("for (int {0} = 0; {0} < {1}; ++{0}) {2}\n", Names[Counter],
                S.Trips, Body);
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
  std::string Globals = "float zeros[1024];\n";
  std::string Externs = "extern " + Globals;
  std::string Locals;
  for (unsigned Variable = 0; Variable < VariableCount; ++Variable) {
    std::string Declaration = typeOf(Variable) + Names[Variable];
    if (isGlobal(Variable)) {
      Globals += Declaration + ";\n";
      Externs += "extern " + Declaration + ";\n";
    } else if (Variable != variableOf(Condition::OddTrip)) {
      Locals += Declaration + " = 0;\n";
    }
  }
  std::string Kernels;
  for (const auto &[Signature, Body] : KernelBodies) {
    Externs += Signature + ";\n";
    Kernels += fill("{0} {{\n  int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
                    "  {1}\n}\n",
                    Signature, Body);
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
                                         uint64_t Seed) {
  return Writer(P, How, Seed).run();
}

} // namespace ttidy::test
