#include "checker/frontend/parse/Directives.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/parse/Frameworks.h"
#include "checker/source/CudaWords.h"
#include "checker/source/HeaderSearch.h"
#include "checker/source/Observations.h"
#include "checker/source/SourceFile.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

namespace ttidy::frontend {

using namespace clang;

constexpr StringRef ArchitectureStem = "__CUDA_ARCH_";

namespace {

class DirectiveWatcher : public PPCallbacks {
public:
  DirectiveWatcher(Preprocessor &PP, const CompileJob &Job, Preprocessing &Seen)
      : PP(PP), Sources(PP.getSourceManager()), Job(Job), Seen(Seen) {}

  bool FileNotFound(StringRef) override { return true; }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef Name,
                          bool IsAngled, CharSourceRange NameRange,
                          OptionalFileEntryRef File, StringRef, StringRef,
                          const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    const std::string Ours =
        PP.getLangOpts().CPlusPlus && !PP.isMacroDefined(OwnHeadersMacro)
            ? cuda::frameworkHeaderFor(Name)
            : "";
    if (!Ours.empty())
      Seen.Frameworks.insert(Ours);
    if (File) {
      if (Ours.empty())
        return;
      hide(*File, Ours);
      if (Seen.FirstHiddenHeader.empty())
        Seen.FirstHiddenHeader = Name;
      return;
    }
    Place Where = placeOf(Sources, NameRange.getBegin());
    if (!enterSubstitute({Name, IsAngled, Where.Path, Job.Path}, Ours, Hash))
      Seen.MissingHeaders.insert({userPlace(NameRange.getBegin()), Name.str()});
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::ExitFile) {
      --Depth;
      return;
    }
    ++Depth;
    SourceLocation Start = Sources.getLocForStartOfFile(File);
    if (!isUserCode(Sources, Start))
      return;
    std::string Path = placeOf(Sources, Start).Path;
    if (StringRef(Path).starts_with(cuda::HeaderRoot) ||
        Hidden.contains(Sources.getFileEntryForID(File)))
      return;
    ++TimesEntered[Path];
    Seen.UserFiles.insert(std::move(Path));
  }

  void If(SourceLocation Loc, SourceRange, ConditionValueKind) override {
    noteCondition(Loc);
  }
  void Elif(SourceLocation Loc, SourceRange, ConditionValueKind,
            SourceLocation) override {
    noteCondition(Loc);
  }
  void Ifdef(SourceLocation Loc, const Token &,
             const MacroDefinition &) override {
    noteCondition(Loc);
  }
  void Ifndef(SourceLocation Loc, const Token &,
              const MacroDefinition &) override {
    noteCondition(Loc);
  }
  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    if (llvm::any_of(Macro->getMacroInfo()->tokens(), [](const Token &Each) {
          return Each.is(tok::identifier) &&
                 Each.getIdentifierInfo()->getName().starts_with(
                     ArchitectureStem);
        }))
      noteArchitecture(Name.getLocation());
  }
  void Else(SourceLocation, SourceLocation IfLoc) override { LastIf = IfLoc; }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (!isUserCode(Sources, Range.getBegin()))
      return;
    const auto [File, Begin] = Sources.getDecomposedLoc(Range.getBegin());
    const std::string Condition = describe(Range.getBegin());
    // `#if 0` is a comment.
    if (Condition == "#if 0")
      return;
    const StringRef Text = Sources.getBufferData(File);
    if (isRuledOut(Condition,
                   Text.slice(Begin, Sources.getFileOffset(Range.getEnd()))))
      return;
    auto PlaceOf = [&, File = File](StringRef Word) {
      return placeOf(Sources,
                     Sources.getComposedLoc(File, Word.begin() - Text.begin()));
    };
    auto Note = [&](StringRef Word, Inactive Code) {
      Skip &Skipped = Skips[PlaceOf(Word)];
      Skipped.What = std::move(Code);
      ++Skipped.Times;
    };
    const std::vector<StringRef> Tokens = source::tokensOf(
        Text.slice(Begin, Sources.getFileOffset(Range.getEnd())), Text);
    if (auto Word = llvm::find_if(Tokens,
                                  [&](const StringRef &Each) {
                                    // A stub of a fetch is no use of it.
                                    return source::isTextureOperation(Each) &&
                                           (&Each == Tokens.data() ||
                                            (&Each)[-1] != "define");
                                  });
        Word != Tokens.end())
      Note(*Word, {{placeOf(Sources, Range.getBegin()), Condition}});
    else
      for (size_t Index : source::launchedKernels(Tokens))
        Note(Tokens[Index],
             {{PlaceOf(Tokens[Index]), Condition}, Tokens[Index].str()});
  }

  void EndOfMainFile() override {
    // What one inclusion skips, as an include guard does, another may have
    // read.
    for (const auto &[Word, Skipped] : Skips)
      if (Skipped.Times >= TimesEntered.lookup(Word.Path))
        Seen.InactiveCode.emplace(Word, Skipped.What);
  }

private:
  struct Skip {
    Inactive What;
    unsigned Times = 0;
  };

  /// Files without guards may include each other; Clang stops at 200.
  static constexpr int MaxDepth = 100;

  /// Leaves nothing of \p Theirs but the inclusion of \p Ours.
  void hide(FileEntryRef Theirs, StringRef Ours) {
    if (!Sources.hasFileInfo(Theirs) && Hidden.insert(Theirs).second)
      Sources.overrideFileContents(Theirs, llvm::MemoryBuffer::getMemBufferCopy(
                                               ("#define " + HidesHeaderMacro +
                                                "\n#include \"" + Ours + "\"\n")
                                                   .str()));
  }

  /// \p Ours is the bundled header of the framework that it belongs to, if any.
  bool enterSubstitute(const source::MissingInclude &Include, StringRef Ours,
                       SourceLocation Hash) {
    if (Depth > MaxDepth || (Sources.isInSystemHeader(Hash) &&
                             !Include.Includer.empty() && Ours.empty()))
      return false;
    // One header declares all of our Thrust, and it can't be mixed with a copy.
    const bool IsThrust = Include.Written.starts_with("thrust/");
    std::optional<std::string> Path =
        IsThrust ? cuda::HeaderRoot.str() + "parts/thrust.h"
                 : source::findHeader(Include, Job.ProjectRoot);
    if (!IsThrust)
      source::observeSearch(Include, Job.ProjectRoot, Path);
    OptionalFileEntryRef File =
        Path ? PP.getFileManager().getOptionalFileRef(*Path) : std::nullopt;
    const bool IsSystem = IsThrust || !File;
    if (File && !Ours.empty())
      hide(*File, Ours);
    else if (!Ours.empty())
      File = PP.getFileManager().getOptionalFileRef(Ours);
    if (!File)
      File = systemHeaderAsOnWindows(Include, Hash);
    if (!File)
      return false;
    bool IsFirst = false;
    if (PP.getHeaderSearchInfo().ShouldEnterIncludeFile(PP, *File, false, false,
                                                        nullptr, IsFirst))
      PP.EnterSourceFile(
          Sources.createFileID(*File, Hash,
                               IsSystem ? SrcMgr::C_System : SrcMgr::C_User),
          nullptr, Hash, IsFirst);
    return true;
  }

  /// Windows minds neither the case of a name nor the kind of slash.
  OptionalFileEntryRef
  systemHeaderAsOnWindows(const source::MissingInclude &Include,
                          SourceLocation Hash) {
    std::string Name = Include.Written.lower();
    llvm::replace(Name, '\\', '/');
    // In quotes, "Error.h" is more likely the project's than the C library's.
    if (std::optional<std::string> Bundled = cuda::bundledSpelling(Name))
      Name = *Bundled;
    else if (!Include.IsAngled)
      return std::nullopt;
    return PP.LookupFile(Hash, Name, /*isAngled=*/true, nullptr, nullptr,
                         nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
  }

  /// The user's #include that led to a location.
  Place userPlace(SourceLocation Loc) const {
    while (Loc.isValid() && !isUserCode(Sources, Loc))
      Loc = Sources.getIncludeLoc(Sources.getDecomposedExpansionLoc(Loc).first);
    return Loc.isValid() ? placeOf(Sources, Loc) : Place{Job.Path, 1, 1};
  }

  /// The rest of a directive on one line, without a comment at its end.
  std::string directiveAt(SourceLocation Loc) const {
    auto [File, Offset] = Sources.getDecomposedExpansionLoc(Loc);
    StringRef Rest = Sources.getBufferData(File).substr(Offset).ltrim("# \t");
    std::string Text = "#";
    for (bool Continues = true; Continues;) {
      StringRef Line;
      std::tie(Line, Rest) = Rest.split('\n');
      Line = Line.split("//").first.split("/*").first.trim();
      Continues = Line.consume_back("\\");
      Text += Line;
    }
    return Text;
  }

  std::string describe(SourceLocation Directive) const {
    std::string Text = directiveAt(Directive);
    if (Text == "#else" && LastIf.isValid())
      return "#else of " + directiveAt(LastIf);
    return Text;
  }

  /// Whether a user's file gives it a plain value that no flag can change.
  bool isFixed(StringRef Name) const {
    const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
    const auto [File, Offset] =
        Sources.getDecomposedLoc(Macro->getDefinitionLoc());
    if (!isUserCode(Sources, Macro->getDefinitionLoc()) ||
        !Sources.getFileEntryRefForID(File) ||
        llvm::any_of(Macro->tokens(), [](const Token &Each) {
          return Each.is(tok::identifier);
        }))
      return false;
    const source::SourceFile &Text =
        Definers.try_emplace(File, "", Sources.getBufferData(File))
            .first->second;
    return llvm::any_of(Text.Macros, [&](const source::Macro &Each) {
      return Each.Name.Offset == Offset && !Each.Name.Under;
    });
  }

  /// Whether the sources fix all macros of a condition, or `-U` has settled it:
  /// all of its other macros are known, or it can't hold without that one.
  bool isSettled(const std::string &Condition) const {
    const std::vector<StringRef> Words = source::tokensOf(Condition);
    SmallVector<StringRef> Names;
    llvm::copy_if(Words, std::back_inserter(Names), [](StringRef Word) {
      return source::isName(Word) &&
             !llvm::is_contained(
                 {"if", "ifdef", "ifndef", "elif", "else", "of", "defined"},
                 Word);
    });
    if (!Names.empty() && llvm::all_of(Names, [&](StringRef Name) {
          return PP.isMacroDefined(Name) && isFixed(Name);
        }))
      return true;
    bool HasUnset = false;
    bool HasOpen = false;
    for (StringRef Name : Names)
      if (!PP.isMacroDefined(Name))
        (llvm::is_contained(Job.Flags, "-U" + Name.str()) ? HasUnset
                                                          : HasOpen) = true;
    return HasUnset && (!HasOpen || llvm::none_of(Words, [](StringRef Word) {
             return llvm::is_contained({"||", "!", "else", "==", "<", "<="},
                                       Word);
           }));
  }

  /// Whether the user has said that no branch in Skipped is built.
  bool isRuledOut(const std::string &Condition, StringRef Skipped) const {
    if (!isSettled(Condition))
      return false;
    // The first line is Condition, and the last one ends the skipping.
    int Nesting = 0;
    for (StringRef Line : llvm::split(
             Skipped.split('\n').second.rtrim().rsplit('\n').first, '\n')) {
      Line = Line.trim();
      if (!Line.consume_front("#"))
        continue;
      Line = Line.ltrim();
      Nesting += static_cast<int>(Line.starts_with("if")) -
                 static_cast<int>(Line.starts_with("endif"));
      if (Nesting == 0 && Line.starts_with("elif") && !isSettled(Line.str()))
        return false;
    }
    return true;
  }

  void noteCondition(SourceLocation Loc) {
    if (!Seen.TestsArchitecture &&
        (StringRef(directiveAt(Loc)).contains(ArchitectureStem) ||
         StringRef(directiveAt(Loc)).contains("__HIP_DEVICE_COMPILE__")))
      noteArchitecture(Loc);
  }

  /// The toolkit's device code is never the program's.
  void noteArchitecture(SourceLocation Loc) {
    const StringRef Path = Sources.getFilename(Loc);
    Seen.TestsArchitecture |=
        isUserCode(Sources, Loc) ||
        (!Path.starts_with(cuda::HeaderRoot) &&
         (Job.CudaPath.empty() || !Path.starts_with(Job.CudaPath)));
  }

  Preprocessor &PP;
  SourceManager &Sources;
  const CompileJob &Job;
  Preprocessing &Seen;
  int Depth = 0;
  SourceLocation LastIf; ///< That of the latest #else.
  llvm::StringMap<unsigned> TimesEntered;
  llvm::DenseSet<const FileEntry *> Hidden;
  std::map<Place, Skip> Skips;
  mutable std::map<FileID, source::SourceFile> Definers;
};

} // namespace

void watchDirectives(Preprocessor &PP, const CompileJob &Job,
                     Preprocessing &Seen) {
  PP.addPPCallbacks(std::make_unique<DirectiveWatcher>(PP, Job, Seen));
}

} // namespace ttidy::frontend
