#include "checker/frontend/parse/HiddenCode.h"
#include "checker/source/CudaWords.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using namespace clang;

/// The first fetch that Text calls in a statement, which a message doesn't do.
static std::string fetchIn(StringRef Text) {
  static const llvm::Regex Call(
      "((tex|surf)[A-Za-z0-9]+|__ldg) *(<[^;()]*>)? *\\( *[^ )][^;]*;");
  static const llvm::Regex Ptx("(tex|tld4|suld|sust)\\.[a-z0-9.]+[^;]*\\[");
  SmallVector<StringRef> Groups;
  if (Text.contains(".entry") && Ptx.match(Text, &Groups))
    return Groups[1].str();
  // The pattern is slow, and is asked about every comment.
  if (!Text.contains(';') || (!Text.contains("tex") && !Text.contains("surf") &&
                              !Text.contains("__ldg")))
    return "";
  for (; Call.match(Text, &Groups);
       Text = Text.drop_front(Groups[1].end() - Text.begin()))
    if (Groups[1] == "__ldg" || source::isTextureAccess(Groups[1]))
      return Groups[1].str();
  return "";
}

/// Shaders have a `tex2D` too.
static bool readsAsCuda(StringRef Text) {
  constexpr StringRef Signs[] = {"__global__",  "__device__", "threadIdx",
                                 "cudaTexture", "tex1Dfetch", ".entry"};
  return llvm::any_of(Signs,
                      [&](StringRef Sign) { return Text.contains(Sign); });
}

namespace {

class HiddenCodeWatcher : public PPCallbacks, public CommentHandler {
public:
  HiddenCodeWatcher(Preprocessor &PP, ParsedUnit &Unit)
      : PP(PP), Sources(PP.getSourceManager()), Unit(Unit) {}

  /// Joins the strings of one statement, since a program's text is often pieced
  /// together with `+` or `<<`.
  void readToken(const Token &Next) {
    if (tok::isStringLiteral(Next.getKind())) {
      if (!isUserCode(Sources, Next.getLocation()))
        return;
      if (Text.empty())
        Start = Next.getLocation();
      Text += PP.getSpelling(Next);
    } else if (Next.is(tok::semi) && !Text.empty()) {
      HasCudaString |= readsAsCuda(Text);
      if (std::string Fetch = fetchIn(Text); !Fetch.empty())
        Fetches.insert({placeOf(Sources, Start), std::move(Fetch)});
      Text.clear();
    }
  }

  bool HandleComment(Preprocessor &, SourceRange Range) override {
    if (!isUserCode(Sources, Range.getBegin()))
      return false;
    StringRef Comment(Sources.getCharacterData(Range.getBegin()),
                      Sources.getFileOffset(Range.getEnd()) -
                          Sources.getFileOffset(Range.getBegin()));
    // Who comments out the first line of a macro means the others too.
    if (!Comment.starts_with("//") || Comment.ltrim("/ \t").starts_with("#"))
      return false;
    for (StringRef Line : llvm::split(Comment, '\n')) {
      Line = Line.trim().rtrim('\\');
      if (Line.empty() || Line.starts_with("//") ||
          (Line.starts_with("/*") && Line.ends_with("*/")))
        continue;
      const SourceLocation Loc = Range.getBegin().getLocWithOffset(
          static_cast<int>(Line.begin() - Comment.begin()));
      Unit.Seen.SwallowedLines.insert(
          {placeOf(Sources, Range.getBegin()), Line.str()});
      Unit.LostLines.push_back(Loc);
      break;
    }
    return false;
  }

  void EndOfMainFile() override {
    if (HasCudaString)
      Unit.Seen.KernelsInStrings = Fetches;
  }

private:
  Preprocessor &PP;
  const SourceManager &Sources;
  ParsedUnit &Unit;
  std::string Text;
  SourceLocation Start;
  bool HasCudaString = false;
  std::set<Remark> Fetches;
};

} // namespace

void watchHiddenCode(Preprocessor &PP, ParsedUnit &Unit) {
  auto Owned = std::make_unique<HiddenCodeWatcher>(PP, Unit);
  HiddenCodeWatcher *Watcher = Owned.get();
  PP.addPPCallbacks(std::move(Owned));
  PP.addCommentHandler(Watcher);
  PP.setTokenWatcher(
      [Watcher](const Token &Next) { Watcher->readToken(Next); });
}

} // namespace ttidy::frontend
