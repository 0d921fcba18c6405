#include "checker/edit/migrate/host/RemovedApi.h"
#include "llvm/ADT/MapVector.h"

namespace ttidy::migrate {

using Renaming = std::pair<StringRef, StringRef>;

constexpr Renaming HostFunctions[] = {
    {"cudaThreadSynchronize", "cudaDeviceSynchronize"},
    {"cudaThreadExit", "cudaDeviceReset"},
    {"cudaThreadSetLimit", "cudaDeviceSetLimit"},
    {"cudaThreadGetLimit", "cudaDeviceGetLimit"},
    {"cudaThreadSetCacheConfig", "cudaDeviceSetCacheConfig"},
    {"cudaThreadGetCacheConfig", "cudaDeviceGetCacheConfig"}};

constexpr Renaming DeviceFunctions[] = {{"saturate", "__saturatef"},
                                        {"mul24", "__mul24"},
                                        {"umul24", "__umul24"},
                                        {"float_as_int", "__float_as_int"},
                                        {"float_as_uint", "__float_as_uint"},
                                        {"int_as_float", "__int_as_float"},
                                        {"uint_as_float", "__uint_as_float"}};

/// Fields of `cudaDeviceProp`, and the attributes that give them.
constexpr Renaming Properties[] = {
    {"clockRate", "cudaDevAttrClockRate"},
    {"memoryClockRate", "cudaDevAttrMemoryClockRate"},
    {"computeMode", "cudaDevAttrComputeMode"},
    {"deviceOverlap", "cudaDevAttrGpuOverlap"},
    {"kernelExecTimeoutEnabled", "cudaDevAttrKernelExecTimeout"},
    {"maxTexture1DLinear", "cudaDevAttrMaxTexture1DLinearWidth"},
    {"singleToDoublePrecisionPerfRatio",
     "cudaDevAttrSingleToDoublePrecisionPerfRatio"}};

constexpr StringRef Headers[] = {"texture_fetch_functions.h",
                                 "surface_functions.h", "cuda_texture_types.h",
                                 "cuda_surface_types.h"};

bool isRemovedProperty(StringRef Field) {
  return llvm::is_contained(llvm::make_first_range(Properties), Field);
}

static bool isDefinedBy(const Project &Code, const Word &Name) {
  return llvm::any_of(std::array{Item::Function, Item::Other},
                      [&](Item::Kind What) {
                        return !Code.itemsNamed(Name.Text, What, Name).empty();
                      });
}

static void renameCalls(ArrayRef<Renaming> Table, bool OnDevice,
                        const Project &Code, std::vector<Edit> &Edits) {
  for (auto [Old, New] : Table)
    for (const Word *Each : Code.words(Old))
      if (Each->After->is("(") && !Each->IsPasted && !isMemberAccess(*Each) &&
          (!OnDevice ||
           (sideOf(*Each) != Side::Host && !Each->Before->is("::") &&
            !Code.isHidden(Old, *Each))) &&
          !isDefinedBy(Code, *Each))
        Edits.push_back(replace(*Each->Origin, *Each->Origin, New));
}

/// The `;` of the statement that has \p At, if that stands directly in a block
/// and outside of macros.
static std::pair<const Word *, const Word *> statementOf(const Word &At) {
  const auto [First, Last] = statementAround(At);
  if (!Last->is(";") || Last->Origin->Definition ||
      Last->Origin->Under != At.Site->Under ||
      First->isOneOf({"if", "else", "for", "while", "do", "switch", "return"}))
    return {};
  return {First, Last};
}

/// Gives the field a variable beside the local \p Declared, which each query of
/// that sets too. Nothing if the local gets its value in any other way.
static std::vector<Edit> replaceProperty(const Word &Declared,
                                         ArrayRef<const Word *> Reads,
                                         StringRef Attribute) {
  const Item &In = *Declared.In;
  const StringRef Field = Reads[0]->Text;
  const bool IsNameFree = std::all_of(In.First, In.Last, [&](const Word &Each) {
    return !Each.is(Field) || llvm::is_contained(Reads, &Each);
  });
  const std::string Name =
      (IsNameFree ? "" : Declared.Text + "_").str() + Field.str();
  const auto [Start, End] = statementOf(Declared);
  if (!End || !Declared.Opener || !Declared.Opener->is("{") ||
      Declared.After->is("="))
    return {};
  std::vector<Edit> Edits{
      addLineAfter(*End->Origin, *Start->Site, "int " + Name + " = 0;")};
  for (const Word *Use = &Declared + 1; Use < In.Last; ++Use) {
    if (!Use->is(Declared.Text) || Use->After->is(".") ||
        localDeclarationOf(Use->Text, *Use) != &Declared)
      continue;
    const Word *Open = Use->Opener;

    if (!Use->Before->is("&") && !Use->After->is("="))
      continue;
    if (!Open || !Open->Before->is("cudaGetDeviceProperties") ||
        Open->IsSplit || Open->Origin->Definition ||
        !areWrittenInOrder({Open->Before, Use->After, Open->Partner}))
      return {};
    const Token &Close = *Open->Partner->Origin;
    const StringRef Device = textOf(Use->After->Origin[1], (&Close)[-1]);
    if (Device.contains("++") || Device.contains("--"))
      return {};
    const std::string Query = ("cudaDeviceGetAttribute(&" + Name + ", " +
                               Attribute + ", " + Device + ")")
                                  .str();
    if (const auto [First, Last] = statementOf(*Use); Last) {
      Edits.push_back(addLineAfter(*Last->Origin, *First->Site, Query + ";"));
    } else {
      Edits.push_back(insertBefore(*Open->Before->Origin, "(" + Query + ", "));
      Edits.push_back(insertAfter(Close, ")"));
    }
  }
  if (Edits.size() == 1)
    return {};
  for (const Word *Each : Reads) {
    if (Each->Origin->Definition || Each->Before->Before->Origin->Definition)
      return {};
    Edits.push_back(
        replace(*Each->Before->Before->Origin, *Each->Origin, Name));
  }
  return Edits;
}

std::map<std::string, std::vector<Edit>>
replaceRemovedApi(const Project &Code) {
  std::map<std::string, std::vector<Edit>> ByFile;
  // A macro's argument may be met several times, and must be edited once.
  auto Add = [&](ArrayRef<Edit> Edits) {
    for (const Edit &Each : Edits)
      if (!llvm::is_contained(Edits.take_front(&Each - Edits.data()), Each))
        ByFile[Each.File].push_back(Each);
  };
  std::vector<Edit> Renamings;
  renameCalls(HostFunctions, /*OnDevice=*/false, Code, Renamings);
  renameCalls(DeviceFunctions, /*OnDevice=*/true, Code, Renamings);
  Add(Renamings);
  for (auto [Field, Attribute] : Properties) {
    llvm::MapVector<const Word *, std::vector<const Word *>> ReadsByVariable;
    for (const Word *Each : Code.words(Field))
      if (const Word &Variable = *Each->Before->Before; Each->Before->is("."))
        if (const Word *Declared = localDeclarationOf(Variable.Text, Variable);
            Declared && Declared->Before->is("cudaDeviceProp") &&
            !isMemberAccess(Variable))
          ReadsByVariable[Declared].push_back(Each);
    for (const auto &[Declared, Reads] : ReadsByVariable)
      Add(replaceProperty(*Declared, Reads, Attribute));
  }
  for (const SourceFile &File : Code.Files.files())
    for (const Include &Each : File.Includes)
      if (llvm::is_contained(Headers, Each.Name))
        Add(Edit{File.Path, Each.Start, Each.End - Each.Start});
  return ByFile;
}

} // namespace ttidy::migrate
