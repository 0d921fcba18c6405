// The bundled declarations agree with NVIDIA's.
#include "checker/cuda/Headers.h"
#include "checker/frontend/parse/Parse.h"
#include "checker/frontend/tests/Project.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/Regex.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using namespace clang;

/// Values, sizes, offsets and signatures, by what they belong to.
using Facts = std::map<std::string, std::string>;

void addFields(const ASTContext &Context, const std::string &Prefix,
               const RecordDecl *Record, Facts &Out) {
  for (const FieldDecl *Field : Record->fields()) {
    std::string Name = Prefix + "." + Field->getNameAsString();
    if (Field->getName().empty() || Field->getName().starts_with("__"))
      continue;
    Out[Name] = std::to_string(Context.getFieldOffset(Field)) + "+" +
                std::to_string(Context.getTypeSize(Field->getType()));
    if (const RecordDecl *Inner = Field->getType()->getAsRecordDecl();
        Inner && Inner->getName().empty())
      addFields(Context, Name, Inner, Out);
  }
}

void addFacts(const ASTContext &Context, const Decl *Any, Facts &Out) {
  if (const auto *Enum = dyn_cast<EnumDecl>(Any)) {
    for (const EnumConstantDecl *Value : Enum->enumerators())
      Out[Value->getNameAsString()] =
          std::to_string(Value->getInitVal().getExtValue());
  } else if (const auto *Record = dyn_cast<RecordDecl>(Any);
             Record && Record->isCompleteDefinition() &&
             !Record->getName().empty()) {
    TypeInfo Info = Context.getTypeInfo(Context.getCanonicalTagType(Record));
    Out[Record->getNameAsString()] =
        std::to_string(Info.Width) + "/" + std::to_string(Info.Align);
    addFields(Context, Record->getNameAsString(), Record, Out);
  } else if (const auto *Alias = dyn_cast<TypedefDecl>(Any)) {
    Out["typedef " + Alias->getNameAsString()] = "present";
  } else if (const auto *Function = dyn_cast<FunctionDecl>(Any)) {
    static const llvm::Regex Version("_v[2-4]");
    // The first version is the one that the plain name stands for.
    Out.emplace(
        Version.sub("", Function->getName()),
        Version.sub("", Function->getType().getCanonicalType().getAsString()));
  }
}

struct Api {
  std::vector<StringRef> Headers;
  std::vector<StringRef> Rest; ///< Of ours alone.
};

const Api Core = {
    {"driver_types.h", "cuda_runtime.h", "cuda.h", "library_types.h"},
    {"runtime.h", "driver.h"}};
const Api Libraries = {{"cufft.h", "cublas_v2.h", "curand.h"},
                       {"cufft.h", "cublas.h", "curand.h"}};

std::unique_ptr<ParsedUnit> parse(StringRef Text, StringRef Toolkit) {
  Project Files;
  Files.Job.CudaPath = Toolkit;
  Files.Job.Path = Files.write("all.c", Text);
  Flags Given = llvm::cantFail(readFlags(Files.Job));
  auto Unit = llvm::cantFail(ParsedUnit::parse(
      {Files.Job, Given, llvm::makeIntrusiveRefCnt<SourceFiles>(""),
       Language::C}));
  for (const CompileError &Error : Unit->Errors)
    ADD_FAILURE() << Toolkit.str() << ": " << Error.Message;
  return Unit;
}

/// Turns the flags that are defined as macros into enumerators.
std::string flagProbes(const ParsedUnit &Unit) {
  static const llvm::Regex Flag(
      "^(cuda[A-Z]|CU_[^U]|CUDA_(ARRAY|EXTERNAL)|CUFFT_(FORWARD|INVERSE))");
  static const llvm::Regex Other("Async$|_H_$|DontCare|Attr(ID|Value)$");
  std::string Probes;
  for (const auto &Entry : Unit.context().Idents) {
    const StringRef Name = Entry.getKey();
    if (Unit.isMacro(Name) && Flag.match(Name) && !Other.match(Name))
      Probes += ("enum { macro_" + Name + " = (long)" + Name + " };\n").str();
  }
  return Probes;
}

Facts factsOf(const Api &Of, StringRef Toolkit) {
  std::string Text;
  for (StringRef Header : Of.Headers)
    Text += ("#include <" + Header + ">\n").str();
  if (Toolkit.empty())
    for (StringRef Header : Of.Rest)
      Text +=
          ("#include <" + cuda::HeaderRoot + "rest/" + Header + ">\n").str();
  auto Unit = parse(Text + flagProbes(*parse(Text, Toolkit)), Toolkit);
  Facts Out;
  for (const Decl *Any : Unit->context().getTranslationUnitDecl()->decls())
    addFacts(Unit->context(), Any, Out);
  static const llvm::Regex IsOfApi(
      "^(typedef |macro_)?(cu|CU|[a-z]+[1-4]($|[.]))");
  std::erase_if(Out,
                [](const auto &Fact) { return !IsOfApi.match(Fact.first); });
  EXPECT_GT(Out.size(), 1000U);
  return Out;
}

/// Where the releases differ, what is common is as in 11.8. These have the
/// later fields too, at their end.
constexpr StringRef Extended =
    "cudaTextureDesc|cudaResourceDesc(.flags)?|cudaFuncAttributes|"
    "cudaDeviceProp";

/// Our facts that none of the toolkits has.
std::vector<std::string> drift(const Facts &Ours, llvm::ArrayRef<Facts> Real,
                               const llvm::Twine &Ignored) {
  const llvm::Regex IsIgnored(("^(" + Ignored + ")$").str());
  std::vector<std::string> Names;
  for (const auto &[Name, Value] : Ours) {
    auto Agrees = [&](const Facts &Each) {
      return Each.contains(Name) && Each.at(Name) == Value;
    };
    // C needs a keyword where C++ doesn't, so ours has a typedef for each tag.
    if (llvm::none_of(Real, Agrees) && !IsIgnored.match(Name) &&
        !Name.starts_with("typedef "))
      Names.push_back((llvm::Twine(Name) + ": " + Value).str());
  }
  return Names;
}

/// The names of a toolkit's facts that we lack.
std::vector<std::string> absent(const Facts &Ours, const Facts &Real,
                                const llvm::Twine &Ignored) {
  const llvm::Regex IsIgnored(("^(.*[.]reserved.*|" + Ignored + ")$").str());
  std::vector<std::string> Names;
  for (const std::string &Name : llvm::make_first_range(Real))
    if (!Ours.contains(Name) && !IsIgnored.match(Name))
      Names.push_back(Name);
  return Names;
}

#define NEED_CUDA11                                                            \
  if (!hasToolkit(CUDA11_PATH, 11080))                                         \
  GTEST_SKIP() << "run scripts/fetch-cuda11-headers " CUDA11_PATH
#define NEED_CUDA13                                                            \
  if (!hasToolkit(CUDA13_PATH, 13000))                                         \
  GTEST_SKIP() << "no CUDA 13 at " CUDA13_PATH

TEST(Drift, TheCommonPartIsAsInCuda11) {
  NEED_CUDA11;
  const Facts Old = factsOf(Core, CUDA11_PATH);
  Facts Ours = factsOf({Core.Headers}, "");
  std::erase_if(Ours, [&](const auto &F) { return !Old.contains(F.first); });
  // The enumerators that count the others have their latest values.
  EXPECT_THAT(
      drift(Ours, {Old},
            Extended + "|cudaDevAttrMax|CU_(LIMIT|DEVICE_ATTRIBUTE)_MAX"),
      testing::IsEmpty());
}

TEST(Drift, EachFactIsThatOfOneRelease) {
  NEED_CUDA11;
  NEED_CUDA13;
  const Facts Old = factsOf(Core, CUDA11_PATH);
  const Facts New = factsOf(Core, CUDA13_PATH);
  Facts Ours = factsOf(Core, "");
  // Fields that were added at the end have an offset of their own.
  const llvm::Regex IsAdded("^cuda(DeviceProp|FuncAttributes)[.]");
  std::erase_if(Ours, [&](const auto &F) {
    return IsAdded.match(F.first) && !Old.contains(F.first) &&
           New.contains(F.first);
  });
  EXPECT_THAT(drift(Ours, {Old, New}, Extended), testing::IsEmpty());
}

TEST(Drift, NothingOfTheRuntimeOrTheDriverIsAbsent) {
  NEED_CUDA11;
  NEED_CUDA13;
  const Facts Ours = factsOf(Core, "");
  // Ours has that field in a union with its earlier name.
  for (const char *Toolkit : {CUDA11_PATH, CUDA13_PATH})
    EXPECT_THAT(
        absent(Ours, factsOf(Core, Toolkit), "cudaPointerAttributes.type"),
        testing::IsEmpty())
        << Toolkit;
}

TEST(Drift, TheLibrariesAreAsInCuda13) {
  NEED_CUDA13;
  const Facts Real = factsOf(Libraries, CUDA13_PATH);
  Facts Ours = factsOf(Libraries, "");
  const llvm::Regex IsOfLibrary("cublas|cufft|curand", llvm::Regex::IgnoreCase);
  std::erase_if(Ours,
                [&](const auto &F) { return !IsOfLibrary.match(F.first); });
  // C has neither `__half` nor the inline helper, and CUDA 13 has dropped three
  // codes.
  EXPECT_THAT(drift(Ours, {Real},
                    "cublas(H|HS[HS]|TS[TS])gem.*|cublasMigrateComputeType|"
                    "CUFFT_(INCOMPLETE.*|LICENSE_ERROR|PARSE_ERROR)"),
              testing::IsEmpty());
}

} // namespace
} // namespace ttidy::frontend
