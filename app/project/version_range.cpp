#include "app/project/version_range.h"

#include <QRegularExpression>

#include <climits>

namespace vuescope {
namespace {

constexpr Release lowest{0, 0, 0};
constexpr Release highest{INT_MAX, 0, 0};

/// A version of which only the first `given` numbers count: `2.6`, `2.x` or `*`.
struct PartialVersion {
    std::array<int, 3> numbers{};
    size_t given = 0;

    Release first() const { return {numbers[0], numbers[1], numbers[2]}; }

    /// The first release that differs in one of the first `count` numbers.
    Release after(size_t count) const
    {
        PartialVersion next;
        std::copy_n(numbers.begin(), count, next.numbers.begin());
        if (count > 0) {
            ++next.numbers[count - 1];
        }
        return count > 0 ? next.first() : highest;
    }

    /// How many numbers `^` holds fixed: up to the first that is not zero.
    size_t fixedByCaret() const { return std::min<size_t>(given, numbers[0] != 0 ? 1 : numbers[1] != 0 ? 2 : 3); }
};

/// The range that stands in an alias, a tag or an address, or else the specifier itself.
QString plainRangeIn(const QString &specifier)
{
    static const QRegularExpression wrapped(
        R"(^npm:@?[^@]+@(.*)|^npm:([^@]*)$|#semver:(.*)|#v?(\d+\.\d+\.\d+)[\w.-]*$|-(\d+\.\d+\.\d+)[\w.-]*\.tgz$)");
    if (const QRegularExpressionMatch match = wrapped.match(specifier); match.hasMatch()) {
        return plainRangeIn(match.captured(match.lastCapturedIndex()));
    }
    static const QHash<QString, QString> tags{
        {"latest", "*"}, {"next", "*"}, {"legacy", "2.6.14"}, {"v2-latest", "2.7.16"}};
    return tags.value(specifier, specifier);
}

} // namespace

std::optional<Release> releaseIn(const QString &version)
{
    // Three numbers of an IP address are no version.
    static const QRegularExpression pattern(R"(^(?:[^(]*?[@/#])??v?(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?![.\d]))");
    const QRegularExpressionMatch match = pattern.match(version);
    return match.hasMatch()
               ? std::optional(Release{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()})
               : std::nullopt;
}

std::optional<VersionRange::Stretch> VersionRange::parseComparators(QString text)
{
    static const QRegularExpression hyphenRange(R"(^\s*(\S+)\s+-\s+(\S+)\s*$)");
    static const QRegularExpression comparator(
        R"(\s*(\^|~>?|[<>]=?|=|)\s*v?(\d{1,9}|[xX*])(?:\.(\d{1,9}|[xX*]))?(?:\.(\d{1,9}|[xX*])(?:[-+][\w.+-]*)?)?(?=\s|$))");
    text = text.replace(hyphenRange, ">=\\1 <=\\2").trimmed();
    Stretch all{lowest, highest};
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match =
            comparator.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            return std::nullopt;
        }
        at = match.capturedEnd();
        PartialVersion version;
        for (int group = 2; match.hasCaptured(group) && match.captured(group).front().isDigit(); ++group) {
            version.numbers[version.given++] = match.captured(group).toInt();
        }
        const Release first = version.first();
        const Release after = version.after(version.given);
        const Stretch tilde{first, version.after(std::min<size_t>(version.given, 2))};
        const QHash<QString, Stretch> bySign{{"^", {first, version.after(version.fixedByCaret())}},
                                             {"~", tilde},
                                             {"~>", tilde},
                                             {"<", {lowest, first}},
                                             {"<=", {lowest, after}},
                                             {">", {after, highest}},
                                             {">=", {first, highest}}};
        const Stretch own = bySign.value(match.captured(1), {first, after});
        all = {std::max(all.first, own.first), std::min(all.end, own.end)};
    }
    return all;
}

std::optional<VersionRange> VersionRange::parse(const QString &specifier)
{
    VersionRange range;
    for (const QString &alternative : plainRangeIn(specifier.trimmed()).split("||")) {
        const std::optional<Stretch> stretch = parseComparators(alternative);
        if (!stretch) {
            return std::nullopt;
        }
        range.m_stretches.push_back(*stretch);
    }
    return range;
}

bool VersionRange::overlaps(Stretch other) const
{
    return std::ranges::any_of(
        m_stretches, [&](Stretch own) { return std::max(own.first, other.first) < std::min(own.end, other.end); });
}

bool VersionRange::allows(Release release) const
{
    return overlaps({release, {release.major, release.minor, release.patch + 1}});
}

bool VersionRange::allowsMajor(int major) const { return overlaps({{major, 0, 0}, {major + 1, 0, 0}}); }

std::optional<Release> VersionRange::newestOf(std::span<const Release> lines) const
{
    for (const Release line : lines) {
        for (int minor = line.minor; minor >= 0; --minor) {
            if (overlaps({{line.major, minor, 0}, {line.major, minor + 1, 0}})) {
                return Release{line.major, minor};
            }
        }
    }
    return std::nullopt;
}

} // namespace vuescope
