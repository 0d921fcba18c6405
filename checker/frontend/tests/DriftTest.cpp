// The bundled declarations agree with NVIDIA's.
#include "checker/cuda/Headers.h"
#include "checker/frontend/Parse.h"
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
  } else if (const auto *Function = dyn_cast<FunctionDecl>(Any)) {
    static const llvm::Regex Version("_v[23]");
    // The first version is the one that the plain name stands for.
    Out.emplace(
        Version.sub("", Function->getName()),
        Version.sub("", Function->getType().getCanonicalType().getAsString()));
  }
}

/// Turns the flags that the bundled headers define as macros into enumerators.
std::string flagProbes(llvm::ArrayRef<StringRef> Headers) {
  const llvm::Regex Flag(
      "^#define ((cuda[A-Z]|CU_[^U]|CUDA_ARRAY|CUFFT_)[A-Za-z0-9_]*) ");
  auto Files = cuda::makeHeaderFileSystem();
  std::string Probes;
  for (StringRef Header : Headers) {
    auto Text = Files->getBufferForFile(cuda::HeaderRoot + "include/" + Header);
    llvm::SmallVector<StringRef> Match;
    for (StringRef Line : llvm::split((*Text)->getBuffer(), '\n'))
      if (Flag.match(Line, &Match))
        Probes +=
            ("enum { macro_" + Match[1] + " = (long)" + Match[1] + " };\n")
                .str();
  }
  return Probes;
}

Facts factsOf(llvm::ArrayRef<StringRef> Headers, StringRef Toolkit) {
  std::string Text;
  for (StringRef Header : Headers)
    Text += ("#include <" + Header + ">\n").str();
  Project Files;
  Files.Job.CudaPath = Toolkit;
  Files.Job.Path = Files.write("all.c", Text + flagProbes(Headers));
  Flags Given = llvm::cantFail(readFlags(Files.Job));
  auto Unit = llvm::cantFail(ParsedUnit::parse(
      {Files.Job, Given, llvm::makeIntrusiveRefCnt<SourceFiles>(""),
       Language::C}));
  for (const CompileError &Error : Unit->Errors)
    ADD_FAILURE() << Toolkit.str() << ": " << Error.Message;
  Facts Out;
  for (const Decl *Any : Unit->context().getTranslationUnitDecl()->decls())
    addFacts(Unit->context(), Any, Out);
  return Out;
}

/// The names of our facts that the toolkit lacks or contradicts.
std::vector<std::string> drift(llvm::ArrayRef<StringRef> Headers,
                               StringRef Toolkit, StringRef Ignored) {
  const Facts Ours = factsOf(Headers, "");
  Facts Real = factsOf(Headers, Toolkit);
  EXPECT_GT(Ours.size(), 1000U);
  const llvm::Regex IsIgnored(("^(" + Ignored + ")$").str());
  std::vector<std::string> Names;
  for (const auto &[Name, Value] : Ours)
    if (Real[Name] != Value && !IsIgnored.match(Name))
      Names.push_back(
          (llvm::Twine(Name) + ": " + Value + " is " + Real[Name]).str());
  return Names;
}

TEST(Drift, FromCuda11) {
  if (!hasToolkit(CUDA11_PATH, 11080))
    GTEST_SKIP() << "run scripts/fetch-cuda11-headers " CUDA11_PATH;
  // Ours has the field and the format that CUDA 12 adds.
  EXPECT_THAT(drift({"driver_types.h", "cuda_runtime.h", "cuda.h"}, CUDA11_PATH,
                    "cudaTextureDesc(.seamlessCubemap)?|.*Normalized1010102"),
              testing::IsEmpty());
}

TEST(Drift, FromCuda13) {
  if (!hasToolkit(CUDA13_PATH, 13000))
    GTEST_SKIP() << "no CUDA 13 at " CUDA13_PATH;
  // Where the releases differ, ours is as in 11.8.
  const char *Changed =
      "cudaDeviceProp.*|cuda(Func|Pointer)Attributes|"
      "cudaResource(Desc|Desc.res|ViewDesc)|cudaGraphInstantiate|"
      "cudaMem(Advise|PrefetchAsync)|cuCtxCreate|"
      "cudaDevAttr(CooperativeMulti|MaxTimeline).*|CU_CTX_FLAGS_MASK|"
      "CU_DEVICE_ATTRIBUTE_CAN_USE_.*|CU_JIT_NUM_OPTIONS|"
      "CUFFT_(INCOMPLETE.*|LICENSE_ERROR|PARSE_ERROR)";
  EXPECT_THAT(drift({"driver_types.h", "cuda_runtime.h", "cuda.h", "cufft.h",
                     "cublas_v2.h", "curand.h"},
                    CUDA13_PATH, Changed),
              testing::IsEmpty());
}

} // namespace
} // namespace ttidy::frontend
