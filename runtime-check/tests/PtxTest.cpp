#include "runtime-check/device/Embedded.h"
#include "runtime-check/ptx/Assembly.h"
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/tests/Shell.h"
#include <gtest/gtest.h>
#include <utility>

namespace ttidy::sanitizer::test {

static std::string fatbin() {
  return contentsOf(KERNEL_IMAGES "/lines.fatbin");
}
static std::string optimizedText() {
  return extractPtx(fatbin(), 90, 75)->Text;
}
static ptx::Module optimized() { return ptx::parse(optimizedText()); }

static std::string assemble(const std::string &Ptx, const std::string &Options,
                            unsigned Device = 90) {
  const Folder Scratch;
  const std::string Path = Scratch.write("copy.ptx", Ptx);
  const Ran Result =
      shell(PTXAS " -arch=sm_" + std::to_string(Device) + " " + Options + " '" +
            Path + "' -o '" + Path + ".cubin' 2>&1");
  EXPECT_EQ(Result.Status, 0) << Options << ": " << Result.Output;
  return contentsOf(Path + ".cubin");
}

static CopyOptions optionsFor(const Kernel &K, Depth How,
                              unsigned Device = 90) {
  return {How, Device, {K.Variables.begin(), K.Variables.end()}};
}

static void expectAssembles(const ptx::Module &M, const std::string &Name,
                            Depth How, unsigned Device = 90) {
  const Kernel K = describeKernel(M, Name);
  assemble(rewrite(M, K, ptx::Rounding(M, K), optionsFor(K, How, Device)),
           "-O1 -e " + Name, Device);
}

namespace {

/// A kernel of Kernels.cu, and what the assembler makes of its copies.
struct Copies {
  explicit Copies(const char *Name, unsigned Device = 90)
      : K(describeKernel(M, Name)), Device(Device) {}

  Arithmetic assembled(Depth How) const {
    return arithmeticOf(assemble(
        rewrite(M, K, Sums, optionsFor(K, How, Device)), "-lineinfo", Device));
  }

  const ptx::Module M = optimized();
  const Kernel K;
  const unsigned Device;
  ptx::Rounding Sums{M, K};
};

} // namespace

/// Those of the sums that PTX leaves open, which come after line 1.
static std::set<unsigned> fusedLines(const Arithmetic &Code) {
  std::set<unsigned> Lines;
  for (const auto &[Line, Made] : Code)
    if (Line > 1 && Made.Fused)
      Lines.insert(Line);
  return Lines;
}

TEST(SanitizerPtx, CopiesFuseWhatTheOriginalDoes) {
  for (const auto &[Name, Count] :
       {std::pair("products", 2U), {"hoisted", 1U}}) {
    Copies Of(Name);
    const Arithmetic Original = Of.assembled(Depth::Bare);
    EXPECT_EQ(fusedLines(Original).size(), Count) << Name;
    Of.Sums.imitate(Original);
    for (const Depth How : {Depth::Light, Depth::Ranged, Depth::Full}) {
      const Arithmetic Copy = Of.assembled(How);
      EXPECT_EQ(fusedLines(Copy), fusedLines(Original)) << Name;
      EXPECT_NO_THROW(Of.Sums.verify(Copy));
    }
  }
}

TEST(SanitizerPtx, LeftToItselfTheAssemblerFusesACopyOtherwise) {
  const Copies Of("hoisted");
  EXPECT_NE(fusedLines(Of.assembled(Depth::Full)),
            fusedLines(Of.assembled(Depth::Bare)));
}

TEST(SanitizerPtx, ReadsTheLineTablesOfEachFamily) {
  for (const unsigned Device : {75, 86, NEWEST_ARCHITECTURE})
    EXPECT_EQ(
        fusedLines(Copies("products", Device).assembled(Depth::Bare)).size(),
        2U)
        << Device;
}

TEST(SanitizerPtx, RefusesACopyThatRoundsOtherwise) {
  Copies Of("products");
  const Arithmetic Original = Of.assembled(Depth::Bare);
  Of.Sums.imitate(Original);
  Copies Unfused("products");
  Unfused.Sums.forbidFusing();
  const Arithmetic Other = Unfused.assembled(Depth::Light);
  EXPECT_EQ(fusedLines(Other).size(), 0U);
  EXPECT_THROW(Of.Sums.verify(Other), Unsupported);
}

TEST(SanitizerPtx, TheBareKernelIsAssembledAsInItsModule) {
  const MachineCode Whole(assemble(optimizedText(), ""));
  for (const char *Name : {"products", "hoisted"}) {
    const Copies Of(Name);
    const MachineCode Bare(
        assemble(rewrite(Of.M, Of.K, Of.Sums, optionsFor(Of.K, Depth::Bare)),
                 "-lineinfo"));
    EXPECT_EQ(Bare.describe(Name).FusedSums, 2U) << Name;
    EXPECT_EQ(Whole.describe(Name).FusedSums, 2U) << Name;
  }
}

TEST(SanitizerPtx, ReadsTheRoundingOffACubinWithLines) {
  const std::string Text = optimizedText();
  const std::string Cubin = assemble(Text, "-lineinfo");
  for (const char *Name : {"products", "hoisted"}) {
    const Copies Of(Name);
    EXPECT_EQ(fusedLines(Of.Sums.relabel(ptxArithmeticOf(Cubin, Name)).value()),
              fusedLines(Of.assembled(Depth::Bare)));
  }
  const std::string OfOtherText = assemble("\n" + Text, "-lineinfo -e hoisted");
  EXPECT_FALSE(
      Copies("hoisted").Sums.relabel(ptxArithmeticOf(OfOtherText, "hoisted")));
}

TEST(SanitizerPtx, ReadsHowTheOriginalWasAssembled) {
  ptx::Module M;
  EXPECT_TRUE(
      ptx::assemblyOf(M, "-v -maxrregcount=40 --generate-line-info").Fuses);
  EXPECT_EQ(ptx::assemblyOf(M, "--opt-level 2").Level, 2U);
  EXPECT_EQ(ptx::assemblyOf(M, "-maxrregcount=40").Registers, 40U);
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
  EXPECT_EQ(K.DecidingBytes.value().size(), 24U);
  EXPECT_FALSE(describeKernel(M, "gather").DecidingBytes);
  const std::set<uint32_t> Bytes =
      describeKernel(M, "advect").DecidingBytes.value();
  EXPECT_TRUE(Bytes.contains(0) && Bytes.contains(8) && Bytes.contains(20));
  EXPECT_FALSE(Bytes.contains(16)) << "the gain changes only what is stored";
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

TEST(SanitizerPtx, HelpersNeedNoCompileOnCommonGpus) {
  const std::string_view Image = imageBytes(HelpersCode);
  for (const unsigned Device : {75, 86, 90, NEWEST_ARCHITECTURE})
    EXPECT_FALSE(extractCubin(Image, Device).empty()) << Device;
  assemble(extractPtx(Image, 90, 75).value().Text, "-O1");
}

TEST(SanitizerPtx, OnlyALargeKernelThatLoadsNoCoordinateHasAScout) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "projected");
  EXPECT_EQ(K.Scouts.size(), 1U);
  EXPECT_FALSE(K.DecidingBytes) << "constants may change between launches";
  for (const char *Name : {"advect", "warped"})
    EXPECT_TRUE(describeKernel(M, Name).Scouts.empty()) << Name;
}

TEST(SanitizerPtx, ScoutsShareOutTheSitesAndOnlyTheLastLeavesAMark) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "unrolled");
  ASSERT_GT(K.Scouts.size(), 1U);
  size_t Next = 0;
  for (const Scout &Part : K.Scouts) {
    EXPECT_EQ(std::exchange(Next, Part.EndSite), Part.FirstSite);
    const std::string Text =
        rewrite(M, K, ptx::Rounding(M, K), {Depth::Light, 90, {}, &Part});
    size_t Probes = 0;
    for (size_t At = 0;
         (At = Text.find("or.b32 %ttidy_met0", At + 1)) != std::string::npos;)
      ++Probes;
    EXPECT_EQ(Probes, Part.EndSite - Part.FirstSite);
    EXPECT_EQ(Text.find("%ttidy_met0, 1;") != std::string::npos,
              Next == K.Sites.size());
  }
  EXPECT_EQ(Next, K.Sites.size());
}

TEST(SanitizerPtx, AScoutSetsTheRegisterThatAddressesItsArguments) {
  const ptx::Module M = optimized();
  const Kernel K = describeKernel(M, "projected");
  std::set<std::string_view> Assigned;
  std::vector<std::string_view> Bases;
  for (const ptx::Statement *S : K.Scouts.at(0).Instructions) {
    if (S->writesRegister())
      Assigned.insert(S->Operands[0]);
    if (S->has("param") && S->Operands[1].starts_with("[%"))
      Bases.push_back(ptx::namesIn(S->Operands[1]).at(0));
  }
  ASSERT_FALSE(Bases.empty());
  for (const std::string_view Base : Bases)
    EXPECT_TRUE(Assigned.contains(Base)) << Base;
}

TEST(SanitizerPtx, AScoutUsesNoneOfTheProgramsBuffersAndRoundsAlike) {
  Copies Of("projected");
  Of.Sums.imitate(Of.assembled(Depth::Bare));
  CopyOptions Options = optionsFor(Of.K, Depth::Ranged);
  Options.Part = &Of.K.Scouts.at(0);
  const std::string Text = rewrite(Of.M, Of.K, Of.Sums, Options);
  for (const char *Dropped : {"tex.2d", "st.global", "sqrt.", "trap"})
    EXPECT_EQ(Text.find(Dropped), std::string::npos) << Dropped;
  const Arithmetic Scout = arithmeticOf(assemble(Text, "-lineinfo"));
  EXPECT_EQ(fusedLines(Scout).size(), 1U);
  EXPECT_NO_THROW(Of.Sums.verify(Scout, Options.Part));

  Copies Unfused("projected");
  Unfused.Sums.forbidFusing();
  Options.Part = &Unfused.K.Scouts.at(0);
  const Arithmetic Other = arithmeticOf(assemble(
      rewrite(Unfused.M, Unfused.K, Unfused.Sums, Options), "-lineinfo"));
  EXPECT_THROW(Of.Sums.verify(Other, Of.K.Scouts.data()), Unsupported);
}

TEST(SanitizerPtx, FullCopiesAssemble) {
  for (const char *Name : {"stencil", "indirect", "references", "shapes"})
    expectAssembles(optimized(), Name, Depth::Full);
}

TEST(SanitizerPtx, LightCopiesAssemble) {
  const ptx::Module M = optimized();
  for (const char *Name : {"stencil", "indirect", "references", "advect"}) {
    expectAssembles(M, Name, Depth::Light);
    for (const unsigned Device : {75, 90})
      expectAssembles(M, Name, Depth::Ranged, Device);
  }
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
  const Kernel K = describeKernel(M, "pointer");
  EXPECT_THROW(rewrite(M, K, ptx::Rounding(M, K), {Depth::Full, 90}),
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
