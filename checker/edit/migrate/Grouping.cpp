#include "checker/edit/migrate/Grouping.h"
#include "checker/edit/migrate/host/BindingHeader.h"
#include "checker/edit/migrate/references/Launches.h"
#include "checker/edit/migrate/references/Lists.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"

namespace ttidy::migrate {
namespace {

/// The tokens that a part edits, each with whether that needs the header.
std::vector<std::pair<const Token *, bool>> anchorsOf(const Part &Of) {
  std::vector<std::pair<const Token *, bool>> Anchors;
  for (const Change &Each : Of.Changes)
    if (!Each.Edits.empty())
      Anchors.emplace_back(Each.Anchor, Each.NeedsHeader);
  return Anchors;
}

std::vector<std::pair<const Token *, bool>> anchorsOf(const Reference &Of) {
  auto Anchors = anchorsOf(static_cast<const Part &>(Of));
  for (const Addition &Each : Of.Additions)
    Anchors.emplace_back(Each.Open->Origin, Each.NeedsHeader);
  for (const Sending &Each : Of.Sendings)
    Anchors.emplace_back(Each.Launch->Origin,
                         StringRef(Each.Start).ends_with("("));
  return Anchors;
}

class Joiner {
public:
  Joiner(References &Known, std::deque<HelperGroup> &Helpers,
         WhyUnwritable Unwritable, StringRef HeaderFolder, const Project &Code)
      : Helpers(Helpers), Unwritable(Unwritable), HeaderFolder(HeaderFolder),
        Code(Code) {
    // In each list the unconditional ones come first, and carry the commas.
    for (bool IsGuarded : {false, true})
      for (Reference &Each : Known.All)
        if (guardFor(Each.conditions(Code), {}).empty() != IsGuarded)
          Ordered.push_back(&Each);
  }

  std::vector<Group> join() {
    tieSharedChanges();
    for (Reference *Each : Ordered)
      checkFiles(*Each);
    for (HelperGroup &Each : Helpers)
      checkFiles(Each);
    for (size_t Before = SIZE_MAX, Left = spreadRefusals(); Left != Before;
         Before = std::exchange(Left, spreadRefusals())) {
      checkLists();
      checkHeader();
    }
    return collectEdits();
  }

private:
  std::vector<Reference *> migrating() const {
    std::vector<Reference *> Left = Ordered;
    std::erase_if(Left, [](auto *Each) { return Each->Refused.has_value(); });
    return Left;
  }

  /// The helpers that migrate with \p Of. Those that no reference reaches have
  /// to compile all the same.
  std::vector<const HelperGroup *> helpersOf(const Reference &Of) const {
    std::vector<const HelperGroup *> Found;
    for (const HelperGroup &Each : Helpers)
      if (!Each.Refused && Each.isRelatedTo(Of, Code))
        Found.push_back(&Each);
    return Found;
  }

  void tieSharedChanges() {
    llvm::DenseMap<const Token *, std::pair<Part *, const Change *>> ByAnchor;
    auto Tie = [&](Part &Own) {
      Tied.insert(&Own);
      for (const Change &Each : Own.Changes) {
        if (Each.IsOwn)
          continue;
        auto [Other, Wanted] =
            ByAnchor.try_emplace(Each.Anchor, &Own, &Each).first->second;
        Tied.unionSets(&Own, Other);
        if (Wanted->Edits != Each.Edits)
          Own.refuse(Refusal(*Each.Anchor, "the uses of this code would need "
                                           "different edits"));
      }
    };
    for (Reference *Each : Ordered)
      Tie(*Each);
    for (HelperGroup &Group : Helpers) {
      Tie(Group);
      for (Reference *Each : Ordered)
        if (Each->Escapes && Group.isRelatedTo(*Each, Code))
          Tied.unionSets(Each, &Group);
    }
  }

  Obstacle checkWritable(const Token &For, StringRef Path) {
    auto [Entry, IsNew] = Reasons.try_emplace(Path);
    if (IsNew)
      Entry->second = Unwritable(Path);
    if (Entry->second.empty())
      return std::nullopt;
    return Refusal(For, "'" + llvm::sys::path::filename(Path) +
                            "' has to change, and " + Entry->second);
  }

  template <typename PartType> void checkFiles(PartType &Of) {
    for (auto [Anchor, NeedsHeader] : anchorsOf(Of))
      Of.refuse(checkWritable(*Anchor, Anchor->File->Path));
  }

  /// Returns how many references are left.
  size_t spreadRefusals() {
    for (Reference *Each : Ordered)
      for (Part *Other : Tied.members(Each))
        if (!Each->Refused && Other->Refused) {
          Each->Refused = Other->Refused;
          auto Sibling = llvm::find(Ordered, Other);
          if (Sibling != Ordered.end() && !Inherited.contains(Other))
            Each->Refused->Reason =
                ("it shares code with '" + (*Sibling)->Name +
                 "', which stays, as " + Other->Refused->Reason)
                    .str();
          Inherited.insert(Each);
        }
    for (HelperGroup &Each : Helpers)
      for (Part *Other : Tied.members(&Each))
        Each.refuse(Other->Refused);
    return migrating().size();
  }

  using Lists =
      llvm::MapVector<const Token *,
                      std::vector<std::pair<Reference *, const Addition *>>>;

  Lists lists() const {
    Lists All;
    for (Reference *Each : migrating())
      for (const Addition &Item : Each->Additions)
        All[Item.Open->Origin].emplace_back(Each, &Item);
    return All;
  }

  void checkLists() {
    for (const auto &[Open, Items] : lists()) {
      const bool Fits = canAdd(llvm::to_vector(llvm::make_second_range(Items)));
      for (auto [Each, Own] : Items)
        if (!Fits || llvm::count_if(Items, [&](const auto &Other) {
                       return Other.second->Text == Own->Text;
                     }) > 1)
          Each->refuse(Refusal(*Open, "this list can't take the handles of all "
                                      "its references"));
    }
  }

  std::vector<const Token *> headerUsesOf(const Reference &Of) const {
    auto Anchors = anchorsOf(Of);
    for (const HelperGroup *Each : helpersOf(Of))
      llvm::append_range(Anchors, anchorsOf(*Each));
    std::vector<const Token *> Uses;
    for (auto [Anchor, NeedsHeader] : Anchors)
      if (NeedsHeader)
        llvm::append_range(Uses, includePlacesFor(*Anchor, Code));
    return Uses;
  }

  BindingHeaders placeHeader() const {
    std::vector<const Token *> Uses;
    for (const Reference *Each : migrating())
      llvm::append_range(Uses, headerUsesOf(*Each));
    return {Uses, HeaderFolder, Code};
  }

  void checkHeader() {
    const BindingHeaders Header = placeHeader();
    for (Reference *Each : migrating())
      for (const Token *Use : headerUsesOf(*Each)) {
        Each->refuse(Header.findClash(*Use));
        Each->refuse(checkWritable(*Use, Use->File->Path));
        if (const StringRef Copy = Header.writtenFor(*Use); !Copy.empty())
          Each->refuse(checkWritable(*Use, Copy));
      }
  }

  std::vector<Group> collectEdits() {
    const BindingHeaders Header = placeHeader();
    llvm::DenseMap<const Reference *, std::vector<Edit>> Shared;
    for (const auto &[Open, Items] : lists()) {
      Shared[Items[0].first].push_back(
          addToList(llvm::to_vector(llvm::make_second_range(Items))));
      for (Reference *Each : llvm::make_first_range(Items))
        Tied.unionSets(Items[0].first, Each);
    }
    struct Launch {
      Reference *First;
      const Word *At;
      std::vector<std::string> Sends;
      std::map<const Token *, EarlyArgument> Early;
    };
    llvm::MapVector<const Token *, Launch> Launches;
    auto Join = [&](Reference *Each, const Word *At) -> Launch & {
      Launch &Own = Launches.insert({At->Origin, {Each, At}}).first->second;
      Tied.unionSets(Own.First, Each);
      return Own;
    };
    for (Reference *Each : migrating()) {
      for (const auto &[At, Start] : Each->Sendings)
        if (Launch &Own = Join(Each, At); !llvm::is_contained(Own.Sends, Start))
          Own.Sends.push_back(Start);
      for (const EarlyArgument &One : Each->EarlyArguments)
        Join(Each, One.Launch).Early[One.First] = One;
    }
    // The edits inside an argument move with it.
    std::set<Edit> Moved;
    for (const Launch &Each : llvm::make_second_range(Launches)) {
      const auto Early = llvm::to_vector(llvm::make_second_range(Each.Early));
      for (const EarlyArgument &Argument : Early)
        for (Reference *Other : migrating())
          for (const Change &Own : Other->Changes)
            for (const Edit &One : Own.Edits)
              if (Argument.holds(One)) {
                Moved.insert(One);
                Tied.unionSets(Each.First, Other);
              }
      llvm::append_range(Shared[Each.First],
                         editLaunch(*Each.At, Each.Sends, Early, Moved, Code));
    }

    llvm::MapVector<const Part *, Group> Groups;
    std::set<std::pair<const Part *, Edit>> Added;
    auto Add = [&](Reference *To, ArrayRef<Edit> Edits) {
      Group &Own = Groups[Tied.getLeaderValue(To)];
      if (!llvm::is_contained(Own.Members, To))
        Own.Members.push_back(To);
      for (const Edit &Each : Edits)
        if (!Moved.contains(Each) &&
            Added.emplace(Tied.getLeaderValue(To), Each).second)
          Own.Edits.push_back(Each);
    };
    // Includes go first, since other lines may be inserted at their offsets.
    for (Reference *Each : migrating())
      for (const Token *Use : headerUsesOf(*Each))
        Add(Each, Header.editsFor(*Use));
    for (Reference *Each : migrating()) {
      for (const Change &Own : Each->Changes)
        Add(Each, Own.Edits);
      for (const HelperGroup *Helper : helpersOf(*Each))
        for (const Change &Own : Helper->Changes)
          Add(Each, Own.Edits);
      Add(Each, Shared.lookup(Each));
    }
    auto Joined = llvm::make_second_range(Groups);
    return {Joined.begin(), Joined.end()};
  }

  std::deque<HelperGroup> &Helpers;
  WhyUnwritable Unwritable;
  StringRef HeaderFolder;
  const Project &Code;
  std::vector<Reference *> Ordered;
  llvm::EquivalenceClasses<Part *> Tied;
  llvm::DenseSet<const Part *> Inherited; ///< Refused for another's reason.
  llvm::StringMap<std::string> Reasons;
};

} // namespace

std::vector<Group> joinMigrations(References &Known,
                                  std::deque<HelperGroup> &Helpers,
                                  WhyUnwritable Unwritable,
                                  StringRef HeaderFolder, const Project &Code) {
  return Joiner(Known, Helpers, Unwritable, HeaderFolder, Code).join();
}

} // namespace ttidy::migrate
