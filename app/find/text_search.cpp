#include "app/find/text_search.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

// QRegularExpression wraps the same library, but takes an engine's limit for "no match", and cannot be interrupted.
namespace vuescope {
namespace {

/// A text with every line ending as one line feed, and the way back.
class PlainLines {
public:
    explicit PlainLines(QString original) : m_text(std::move(original))
    {
        for (qsizetype at = m_text.indexOf(u"\r\n"); at >= 0; at = m_text.indexOf(u"\r\n", at + 2)) {
            m_shortened.push_back(static_cast<size_t>(at) - m_shortened.size());
        }
        m_text.replace("\r\n", "\n").replace(u'\r', u'\n');
    }

    const QString &text() const { return m_text; }

    int toOriginal(size_t position) const
    {
        return static_cast<int>(position) +
               static_cast<int>(std::ranges::lower_bound(m_shortened, position) - m_shortened.begin());
    }

private:
    QString m_text;
    /// The line feeds that stand for CRLF.
    std::vector<size_t> m_shortened;
};

class TextSearcher {
    Q_DECLARE_TR_FUNCTIONS(TextSearch)

public:
    TextSearcher(const QString &text, const TextSearch &search, const std::atomic_bool &cancelled)
        : m_original(text), m_lines(text), m_search(search), m_cancelled(cancelled)
    {
    }

    TextMatches run()
    {
        const QString needle = PlainLines(m_search.needle).text();
        const uint32_t options =
            PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | (m_search.matchesCase ? 0 : PCRE2_CASELESS) |
            (m_search.isPattern ? PCRE2_MULTILINE | PCRE2_AUTO_CALLOUT | PCRE2_NEVER_BACKSLASH_C : PCRE2_LITERAL);
        int error = 0;
        size_t errorOffset = 0;
        const Owned<pcre2_code> code(
            pcre2_compile(needle.utf16(), static_cast<size_t>(needle.size()), options, &error, &errorOffset, nullptr),
            pcre2_code_free);
        if (code == nullptr) {
            return {.error = messageFor(error)};
        }
        pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE);
        return matchAll(code.get());
    }

private:
    template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

    static constexpr size_t mostMatches = 1'000'000;
    static constexpr uint32_t mostKibibytes = 512 * 1024;
    static constexpr uint32_t groupsKept = 10;

    static QString messageFor(int error)
    {
        if (error == PCRE2_ERROR_CALLOUT || error == PCRE2_ERROR_MATCHLIMIT) {
            return tr("This search takes too long, and was stopped.");
        }
        if (error == PCRE2_ERROR_JIT_STACKLIMIT || error == PCRE2_ERROR_HEAPLIMIT || error == PCRE2_ERROR_NOMEMORY) {
            return tr("This search needs too much memory, and was stopped.");
        }
        std::array<PCRE2_UCHAR, 256> words{};
        pcre2_get_error_message(error, words.data(), words.size());
        return QString::fromUtf16(reinterpret_cast<const char16_t *>(words.data()));
    }

    /// The engine calls this before each item of a pattern.
    static int watch(pcre2_callout_block * /*state*/, void *searcher)
    {
        constexpr unsigned callsBetweenLooks = 4096;
        auto &self = *static_cast<TextSearcher *>(searcher);
        return ++self.m_calls % callsBetweenLooks == 0 && (self.m_cancelled || self.m_deadline.hasExpired())
                   ? PCRE2_ERROR_CALLOUT
                   : 0;
    }

    TextMatches matchAll(const pcre2_code *code)
    {
        const Owned<pcre2_match_data> data(pcre2_match_data_create(groupsKept, nullptr), pcre2_match_data_free);
        const Owned<pcre2_match_context> context(pcre2_match_context_create(nullptr), pcre2_match_context_free);
        const Owned<pcre2_jit_stack> stack(pcre2_jit_stack_create(1U << 15U, size_t{mostKibibytes} * 1024, nullptr),
                                           pcre2_jit_stack_free);
        if (data == nullptr || context == nullptr) {
            throw std::bad_alloc();
        }
        pcre2_jit_stack_assign(context.get(), nullptr, stack.get());
        pcre2_set_heap_limit(context.get(), mostKibibytes);
        pcre2_set_match_limit(context.get(), UINT32_MAX);
        pcre2_set_callout(context.get(), watch, this);

        TextMatches found;
        const size_t *const ends = pcre2_get_ovector_pointer(data.get());
        const QString &text = m_lines.text();
        uint32_t options = 0;
        for (size_t from = 0; found.ranges.size() <= mostMatches;) {
            const int count = pcre2_match(code, text.utf16(), static_cast<size_t>(text.size()), from, options,
                                          data.get(), context.get());
            if (count < 0) {
                return count == PCRE2_ERROR_NOMATCH ? std::move(found) : TextMatches{.error = messageFor(count)};
            }
            // A count of 0 means more groups than are kept.
            const std::span groups(ends, size_t{2} * (count == 0 ? groupsKept : static_cast<uint32_t>(count)));
            const Range match = rangeOf(groups, 0);
            found.ranges.push_back(match);
            if (m_search.replacement) {
                found.edits.push_back({match, replacementFor(groups)});
            }
            options = ends[0] == ends[1] ? PCRE2_NOTEMPTY_ATSTART : 0;
            from = ends[1];
        }
        return {.error = tr("There are more than %L1 matches.").arg(mostMatches)};
    }

    Range rangeOf(std::span<const size_t> groups, size_t number) const
    {
        const bool isSet = 2 * number < groups.size() && groups[2 * number] != PCRE2_UNSET;
        return isSet ? Range{m_lines.toOriginal(groups[2 * number]), m_lines.toOriginal(groups[2 * number + 1])}
                     : Range();
    }

    QString replacementFor(std::span<const size_t> groups) const
    {
        const Text written = viewOf(m_replacement);
        QString text;
        for (size_t at = 0; at < written.size(); ++at) {
            const char16_t escaped = m_search.isPattern && written[at] == u'\\' ? unitAt(written, at + 1) : u'\0';
            if (isDigit(escaped)) {
                text += QStringView(textIn(m_original, rangeOf(groups, static_cast<size_t>(written[++at] - u'0'))));
                continue;
            }
            const size_t known = u"nt\\"sv.find(escaped);
            const char16_t unit = known != notFound ? u"\n\t\\"[known] : written[at];
            at += known != notFound ? 1 : 0;
            text += unit == u'\n' ? QStringView(m_search.lineEnding) : QStringView(&unit, 1);
        }
        return text;
    }

    const QString &m_original;
    PlainLines m_lines;
    const TextSearch &m_search;
    QString m_replacement = PlainLines(m_search.replacement.value_or(QString())).text();
    const std::atomic_bool &m_cancelled;
    QDeadlineTimer m_deadline{std::chrono::seconds(3)};
    unsigned m_calls = 0;
};

} // namespace

TextMatches findAll(const QString &text, const TextSearch &search, const std::atomic_bool &cancelled)
{
    return TextSearcher(text, search, cancelled).run();
}

} // namespace vuescope
