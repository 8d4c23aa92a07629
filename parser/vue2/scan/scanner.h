#pragma once

#include "parser/diagnostics/catalogue.h"
#include "parser/text/arena.h"
#include "parser/vue2/scan/attribute.h"
#include "parser/vue2/scan/notes.h"
#include "parser/vue2/scan/tag_traits.h"

namespace vuescope::vue2 {

struct StartTag {
    Text name;
    TagTraits traits;
    /// Valid during the call that receives the tag.
    std::span<const Attribute> attributes;
    Span span;
    /// Whether any attribute has one.
    bool hasDynamicArgument = false;
    bool selfClosed = false;
    /// No `end` will follow.
    bool unary = false;
};

struct EndTag {
    /// The range that Vue reports. For an implied close it is that of the cause, or empty.
    Span span;
    /// Where the element's content ends, and where the element itself does.
    int contentEnd = 0;
    int elementEnd = 0;
};

struct Chars {
    Text text;
    /// Nothing but white space.
    bool blank = false;
    /// Vue gives no range with raw text, or with what is left when it gets stuck.
    bool hasVueRange = false;
};

/// Receives the calls that Vue's HTML scanner makes, in the same order.
class ScanHandler {
public:
    ScanHandler() = default;
    Q_DISABLE_COPY_MOVE(ScanHandler)
    virtual ~ScanHandler() = default;

    virtual void start(const StartTag &tag) = 0;
    virtual void end(const EndTag &tag) = 0;
    virtual void chars(const Chars & /*chars*/) {}
    virtual void comment(Text /*text*/, Span /*span*/) {}
    virtual void doctype() {}
    virtual void problem(Code /*code*/, Span /*span*/, Text /*first*/, Text /*second*/) {}
};

struct ScanOptions {
    /// Whether void tags and implied closes are known. They are not while a component is split into blocks.
    bool knowsHtml = true;
    bool keepsComments = false;
    bool decodesNewlines = false;
    bool decodesNewlinesInHref = false;
    /// For Attribute::mayHoldMarkup.
    bool hasOwnDelimiters = false;
};

/// Scans `text` in time linear in its length. Decoded attribute values go into `arena`.
void scan(Text text, const ScanOptions &options, Arena &arena, ScanHandler &handler, Tracer *tracer = nullptr);

} // namespace vuescope::vue2
