#include "runtime-check/device/Embedded.h"
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/ptx/Rounding.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/tests/Shell.h"
#include <gtest/gtest.h>

namespace ttidy::sanitizer::test {

static std::string fatbin() {
  return contentsOf(KERNEL_IMAGES "/lines.fatbin");
}
static std::string optimizedText() {
  return extractPtx(fatbin(), 90, 75)->Text;
}
static ptx::Module optimized() { return ptx::parse(optimizedText()); }

static std::string assemble(const std::string &Ptx,
                            const std::string &Options) {
  const Folder Scratch;
  const std::string Path = Scratch.write("copy.ptx", Ptx);
  const Ran Result = shell(PTXAS " -arch=sm_90 " + Options + " '" + Path +
                           "' -o '" + Path + ".cubin' 2>&1");
  EXPECT_EQ(Result.Status, 0) << Options << ": " << Result.Output;
  return contentsOf(Path + ".cubin");
}

static std::string copyOf(const ptx::Module &M, const std::string &Name,
                          Depth How, bool Fuses = true) {
  const Kernel K = describeKernel(M, Name);
  return rewrite(M, K, {K.Variables.begin(), K.Variables.end()}, How, Fuses);
}

static void expectAssembles(const ptx::Module &M, const std::string &Name,
                            Depth How) {
  assemble(copyOf(M, Name, How), "-O1 -e " + Name);
}

static size_t fusedProducts(const std::string &Ptx) {
  constexpr unsigned OfDoubles = 0x2b;
  return arithmeticOf(assemble(Ptx, "-e products"))[OfDoubles];
}

TEST(SanitizerPtx, CopiesFuseWhatTheOriginalDoes) {
  const ptx::Module M = optimized();
  ASSERT_EQ(fusedProducts(optimizedText()), 2U);
  for (const Depth How :
       {Depth::Light, Depth::Full, Depth::Bare, Depth::BareAsFull}) {
    EXPECT_EQ(fusedProducts(copyOf(M, "products", How)), 2U);
    EXPECT_EQ(fusedProducts(copyOf(M, "products", How, false)), 0U);
  }
}

TEST(SanitizerPtx, ReadsHowTheOriginalWasAssembled) {
  ptx::Module M;
  EXPECT_TRUE(
      ptx::assemblyOf(M, "-v -maxrregcount=40 --generate-line-info").Fuses);
  EXPECT_EQ(ptx::assemblyOf(M, "--opt-level 2").Level, 2U);
  for (const char *Options : {" --fmad false ", "--fmad=false", "-O0", "-g"})
    EXPECT_FALSE(ptx::assemblyOf(M, Options).Fuses) << Options;
  EXPECT_THROW(ptx::assemblyOf(M, "-dlcm=cg"), Unsupported);
  M.IsForDebugging = true;
  EXPECT_EQ(ptx::assemblyOf(M, "").Level, 0U);
}

TEST(SanitizerPtx, FindsOffsetsAndRepeatableKernels) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "offsets");
  EXPECT_EQ(K.Sites.at(1).Offsets, (Terms{{8, {8, 1}}, {16, {4, 4}}}));
  EXPECT_TRUE(K.IsRepeatable);
  EXPECT_FALSE(describeKernel(M, "gather").IsRepeatable);
}

TEST(SanitizerPtx, FollowsMatrixBulkAndFormattedStores) {
  const ptx::Module M = ptx::parse(contentsOf(KERNEL_IMAGES "/wide.ptx"));
  const Kernel K = describeKernel(M, "wide");
  ASSERT_EQ(K.Sites.size(), 3U) << "a bulk load is no store";
  EXPECT_EQ(K.Sites[0].Rows, 32);
  EXPECT_EQ(K.Sites[0].Code.Bytes, 32);
  EXPECT_TRUE(K.Sites[1].Code.IsWide);
  EXPECT_TRUE(K.Sites[2].Code.CountsTexels);
  expectAssembles(M, "wide", Depth::Full);
}

TEST(SanitizerPtx, HelpersAssemble) { assemble(HelpersPtx, "-O1"); }

TEST(SanitizerPtx, FullCopiesAssemble) {
  for (const char *Name : {"stencil", "indirect", "references", "shapes"})
    expectAssembles(optimized(), Name, Depth::Full);
}

TEST(SanitizerPtx, LightCopiesAssemble) {
  for (const char *Name : {"stencil", "indirect", "references"})
    expectAssembles(optimized(), Name, Depth::Light);
}

TEST(SanitizerPtx, DebugBuildsAssemble) {
  const ptx::Module M = ptx::parse(contentsOf(KERNEL_IMAGES "/debug.ptx"));
  for (const char *Name : {"references", "shapes"})
    expectAssembles(M, Name, Depth::Full);
}

TEST(SanitizerPtx, FollowsArgumentsInsideStructs) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "stencil");
  ASSERT_EQ(K.Sites.size(), 2U) << "a shared store is no site";
  EXPECT_EQ(K.Sites[0].From, Origins{.Words = {16}});
  EXPECT_EQ(K.Sites[1].From, Origins{.Words = {24}});
  EXPECT_EQ(K.Sites[0].Code.Shape, Geometry::Plane);
  EXPECT_EQ(K.Sites[0].ComponentBytes, 1U);
  EXPECT_FALSE(K.UsedWords.contains(0));
  EXPECT_TRUE(K.Sites[0].Source.File.ends_with("Kernels.cu"));
  EXPECT_EQ(K.Sites[1].Source.Line, K.Sites[0].Source.Line + 3);
}

TEST(SanitizerPtx, ALoadedPointerIsUnknown) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "indirect");
  ASSERT_EQ(K.Sites.size(), 2U);
  EXPECT_EQ(K.Sites[0].Code.Op, Operation::ReadOnlyLoad);
  EXPECT_TRUE(K.Sites[1].From.Unknown);
}

TEST(SanitizerPtx, FindsEveryKindOfAccess) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "shapes");
  std::set<Geometry> Shapes;
  std::map<Operation, int> Counts;
  for (const Site &S : K.Sites) {
    Shapes.insert(S.Code.Shape);
    ++Counts[S.Code.Op];
  }
  EXPECT_EQ(Shapes.size(), 8U);
  EXPECT_EQ(Counts, (std::map<Operation, int>{{Operation::Fetch, 8},
                                              {Operation::Gather, 1},
                                              {Operation::SurfaceRead, 1},
                                              {Operation::SurfaceWrite, 2},
                                              {Operation::Store, 2}}));
  EXPECT_TRUE(K.Channels.empty());
}

TEST(SanitizerPtx, RefusesFunctionPointers) {
  const ptx::Module M = optimized();
  EXPECT_THROW(rewrite(M, describeKernel(M, "pointer"), {}, Depth::Full),
               Unsupported);
}

TEST(SanitizerPtx, RefusesWhatItCannotRead) {
  const std::string Image = fatbin();
  const std::string Text = optimizedText();
  EXPECT_EQ(imageBytes(Image.data()), Image);
  EXPECT_FALSE(extractPtx(Image, 70, 75));
  EXPECT_THROW(extractPtx(Image.substr(0, Image.size() / 2), 90, 75),
               Unsupported);
  EXPECT_FALSE(extractPtx("\177ELF", 90, 90));
  EXPECT_THROW(ptx::parse(Text.substr(0, Text.find("ret;"))), Unsupported);
  EXPECT_THROW(describeKernel(ptx::parse(Text), "absent"), Unsupported);
}

TEST(SanitizerPtx, NamesKernelsAsTheUserDoes) {
  EXPECT_EQ(readableName("_ZN2ns4blurIfLi2EEEvPT_"), "ns::blur<float, 2>");
  EXPECT_EQ(readableName("_ZN12_GLOBAL__N_11kEv"), "(anonymous namespace)::k");
  EXPECT_EQ(readableName("_ZL3tex"), "tex");
  EXPECT_EQ(readableName("__nv_static_5__a_cu__Z1kv"), "k");
  EXPECT_EQ(readableName("f"), "f");
}

} // namespace ttidy::sanitizer::test
