#include "parser/source/server/mask.h"

#include "parser/text/search.h"

namespace vuescope::server {

void Mask::blank(size_t start, size_t end)
{
    std::replace_if(
        m_masked.begin() + start, m_masked.begin() + end, [](QChar c) { return !isLineTerminator(c.unicode()); }, u' ');
}

void Mask::fill(size_t start, size_t end) { std::fill(m_masked.begin() + start, m_masked.begin() + end, u'_'); }

size_t Mask::after(Text closer, size_t from) const
{
    const size_t at = findText(file(), closer, from);
    return at != notFound ? at + closer.size() : file().size();
}

size_t Mask::afterCode(Text closer, size_t from) const
{
    const Text text = file();
    char16_t quote = 0;
    for (int depth = 0; from < text.size(); ++from) {
        const char16_t unit = text[from];
        if (quote != 0) {
            from += unit == u'\\' ? 1 : 0;
            quote = unit == quote ? u'\0' : quote;
        } else if (depth <= 0 && text.substr(from).starts_with(closer)) {
            return from + closer.size();
        } else {
            quote = isQuote(unit) ? unit : u'\0';
            depth += int{unit == u'(' || unit == u'{'} - int{unit == u')' || unit == u'}'};
        }
    }
    return text.size();
}

void Mask::countTagsUpTo(size_t position)
{
    constexpr Text empty[] = {u"br", u"hr", u"img", u"input", u"link", u"meta", u"source"};
    const Text text = viewOf(m_masked).substr(0, position);
    for (size_t at = m_tally.position; at < text.size(); ++at) {
        const char16_t next = unitAt(text, at + 1);
        if (text[at] == u'<' && (next == u'/' || isAsciiLetter(next))) {
            const Text name = text.substr(
                at + 1, skipWhile(text, at + 1, [](char16_t c) { return isWordCharacter(c) || c == u'-'; }) - at - 1);
            m_tally.balance += next == u'/' ? -1 : int{!std::ranges::contains(empty, name)};
            ++m_tally.tags;
        }
    }
    m_tally.position = position;
}

void Mask::openBlock(size_t position)
{
    countTagsUpTo(position);
    m_blocks.push_back({m_tally});
}

/// A later branch with no tag may be within a tag or a value, where it would repeat the first.
void Mask::endBranch()
{
    const auto &[start, isLaterBranch] = m_blocks.back();
    if (isLaterBranch && (m_tally.balance != start.balance || m_tally.tags == start.tags)) {
        m_droppedBranches.emplace_back(start.position, m_tally.position);
        m_tally.balance = start.balance;
    }
}

void Mask::startBranch(size_t position)
{
    if (!m_blocks.empty()) {
        countTagsUpTo(position);
        endBranch();
        m_blocks.back() = {m_tally, true};
    }
}

void Mask::closeBlock(size_t position)
{
    if (!m_blocks.empty()) {
        countTagsUpTo(position);
        endBranch();
        m_blocks.pop_back();
    }
}

QString Mask::take()
{
    std::ranges::sort(m_droppedBranches);
    size_t done = 0;
    for (const auto &[start, end] : m_droppedBranches) {
        blank(std::min(std::max(start, done), end), end);
        done = std::max(done, end);
    }
    return std::move(m_masked);
}

} // namespace vuescope::server
