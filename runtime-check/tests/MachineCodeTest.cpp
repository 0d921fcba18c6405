#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/tests/Shell.h"
#include <elf.h>
#include <gtest/gtest.h>

namespace ttidy::sanitizer::test {

static std::string cubinFor(unsigned Architecture,
                            const std::string &Image = "all.fatbin") {
  return extractCubin(contentsOf(KERNEL_IMAGES "/" + Image), Architecture);
}

namespace {

class SanitizerMachineCode : public testing::TestWithParam<unsigned> {
protected:
  void SetUp() override {
    const std::string Cubin = cubinFor(GetParam());
    if (Cubin.empty())
      GTEST_SKIP() << "this nvcc has no such architecture";
    Code.emplace(Cubin);
  }
  std::vector<Site> sitesOf(const char *Name) const {
    return Code->describe(Name).Sites;
  }

  std::optional<MachineCode> Code;
};

} // namespace

INSTANTIATE_TEST_SUITE_P(Each, SanitizerMachineCode,
                         testing::Values(75, 80, 86, 89, 90, 100, 103, 110, 120,
                                         121));

TEST_P(SanitizerMachineCode, TellsWhichKernelsCanFetch) {
  EXPECT_TRUE(sitesOf("none").empty());
  for (const char *Name : {"loaded", "stored", "direct", "indirect"})
    EXPECT_EQ(sitesOf(Name).size(), 1U) << Name;
  EXPECT_TRUE(sitesOf("loaded").at(0).From.Unknown);
  EXPECT_TRUE(sitesOf("stored").at(0).HandleIsStored);
  EXPECT_EQ(sitesOf("reference").at(0).From, Origins{.Symbols = {"Named"}});
  EXPECT_THROW(sitesOf("absent"), Unsupported);
}

TEST_P(SanitizerMachineCode, TracesHandlesToArguments) {
  using enum Operation;
  std::multiset<std::pair<Operation, uint32_t>> Found;
  for (const Site &S : sitesOf("everyKind")) {
    ASSERT_FALSE(S.From.Unknown);
    ASSERT_EQ(S.From.Words.size(), 1U);
    Found.emplace(S.Code.Op, *S.From.Words.begin());
    EXPECT_EQ(S.Code.Shape == Geometry::Elements, S.From.Words.contains(8));
  }
  EXPECT_EQ(Found, (decltype(Found){{Fetch, 8},
                                    {Fetch, 16},
                                    {Fetch, 16},
                                    {Gather, 16},
                                    {SurfaceRead, 24},
                                    {SurfaceWrite, 32}}));
}

TEST_P(SanitizerMachineCode, KeepsAlternativesApart) {
  const std::vector<Site> Sites = sitesOf("flagged");
  ASSERT_EQ(Sites.size(), 2U);
  EXPECT_NE(Sites[0].Block, Sites[1].Block);
  EXPECT_TRUE(Sites[0].Block && Sites[1].Block);
}

TEST(SanitizerCubin, FollowsCallsBetweenSections) {
  const MachineCode Code(cubinFor(90, "debug.fatbin"));
  EXPECT_TRUE(Code.describe("none").Sites.empty());
  EXPECT_FALSE(Code.describe("direct").Sites.at(0).MayBeUnreached);
  EXPECT_TRUE(Code.describe("indirect").Sites.at(0).MayBeUnreached);
}

TEST(SanitizerCubin, RefusesWhatItCannotRead) {
  std::string Cubin = cubinFor(90);
  EXPECT_NO_THROW(MachineCode(imageBytes(Cubin.data())));
  EXPECT_THROW(MachineCode(Cubin.substr(0, Cubin.size() / 2)), Unsupported);
  // The architecture is in the first or the second byte of the flags.
  Cubin.replace(offsetof(Elf64_Ehdr, e_flags), 2, 2, 60);
  EXPECT_THROW(MachineCode{Cubin}, Unsupported);
}

TEST(SanitizerFatbin, GivesOnlyThePtxOfTheCodeThatRuns) {
  const std::string Image = contentsOf(KERNEL_IMAGES "/mixed.fatbin");
  const auto TargetOf = [&](unsigned Device, unsigned Virtual) {
    const std::optional<PtxText> Ptx = extractPtx(Image, Device, Virtual);
    return Ptx ? Ptx->Text.substr(Ptx->Text.find("sm_"), 6) : "none";
  };
  EXPECT_EQ(TargetOf(80, 80), "none") << "its cubin runs, not the older PTX";
  EXPECT_EQ(TargetOf(90, 90), "sm_90a");
  EXPECT_EQ(TargetOf(120, 90), "none") << "sm_90a runs on 9.0 alone";
  EXPECT_EQ(TargetOf(120, 75), "sm_75\n");
  EXPECT_NE(extractPtx(Image, 120, 75)->Options.find("fmad"),
            std::string::npos);
  EXPECT_FALSE(extractCubin(Image, 86).empty());
  EXPECT_TRUE(extractCubin(Image, 120).empty());
}

} // namespace ttidy::sanitizer::test
