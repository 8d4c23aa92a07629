#pragma once

#include "parser/text/text_builder.h"

#include <QStringList>

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

// The corners of JavaScript that show through in Vue's output.
namespace vuescope {

/// Streams as JSON.stringify writes a string.
struct Quoted {
    Text text;
};
TextBuilder &operator<<(TextBuilder &out, Quoted quoted);

/// String.prototype.toLowerCase, final sigma included.
QString lowerCased(Text text);
/// `my-prop` to `myProp`.
QString camelized(Text text);
/// The spellings under which Vue looks for a component or a filter, in its order.
QStringList spellingsOf(Text name);
/// The same into `out`, which has room for `text`. Returns the end of what it wrote.
char16_t *writeCamelized(Text text, char16_t *out);
/// `myProp` to `my-prop`.
QString hyphenated(Text text);
/// `parseInt(text, 10)` as JavaScript prints it, or nothing where that is zero or not a number.
std::optional<QString> leadingNonZeroInteger(Text text);

/// The number that `key` spells, if an object treats it as an array index.
std::optional<uint32_t> arrayIndex(Text key);
/// Whether every plain object inherits a member of this name.
bool isObjectPrototypeMember(Text name);

/// Sorts `items` into the order in which an object lists its keys: array indices ascending, then the rest by
/// first appearance. Items with equal keys end up together, in their own order.
template <typename T, typename KeyOf> void sortAsObjectKeys(std::span<T> items, KeyOf keyOf)
{
    if (items.size() < 2) {
        return;
    }
    constexpr size_t few = 8;
    const auto mayMove = [&](T &item) {
        const Text key = keyOf(item);
        return isDigit(unitAt(key, 0)) ||
               std::any_of(items.data(), &item, [&](const T &earlier) { return keyOf(earlier) == key; });
    };
    if (items.size() <= few && std::none_of(items.begin(), items.end(), mayMove)) {
        return;
    }
    std::unordered_map<Text, uint64_t> ranks;
    std::vector<std::pair<uint64_t, T>> ranked;
    for (const T &item : items) {
        const std::optional<uint32_t> index = arrayIndex(keyOf(item));
        const uint64_t rank = index ? *index : (uint64_t{1} << 32U) + ranked.size();
        ranked.emplace_back(ranks.try_emplace(keyOf(item), rank).first->second, item);
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    std::transform(ranked.begin(), ranked.end(), items.begin(), [](const auto &entry) { return entry.second; });
}

/// Calls `visit` with each run of equal keys in `items`, in the order in which an object lists them.
template <typename T, typename KeyOf, typename Visit>
void forEachObjectKey(std::span<T> items, KeyOf keyOf, Visit visit)
{
    sortAsObjectKeys(items, keyOf);
    for (size_t first = 0, last = 0; first < items.size(); first = last) {
        do {
            ++last;
        } while (last < items.size() && keyOf(items[last]) == keyOf(items[first]));
        visit(items.subspan(first, last - first));
    }
}

} // namespace vuescope
