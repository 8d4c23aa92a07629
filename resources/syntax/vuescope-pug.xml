<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Vuescope Pug" version="1" kateversion="5.79" section="Markup" extensions="" hidden="true">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="^(\s*)//.*" attribute="Comment" context="Comment"/>
        <RegExpr String="^(\s*)(?=[\w.#][\w:.#-]*(?:\(.*\))?\.\s*$)" context="Head of a text block"/>
        <DetectSpaces/>
        <DetectChar char="|" attribute="Directive" context="Text"/>
        <DetectChar char="&lt;" lookAhead="true" context="Text"/>
        <RegExpr String="(?:(?:if|else|unless|each|for|while|case|when|include|extends|mixin|block)(?=\s|$)|[-=+]|!=)" attribute="Keyword" context="Text"/>
        <RegExpr String="[\w.#]" lookAhead="true" context="Head"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay" fallthroughContext="#pop" dynamic="true">
        <RegExpr String="^(?:%1\s+.*|\s*$)" dynamic="true"/>
      </context>
      <context name="Head of a text block" attribute="Normal" lineEndContext="#stay" fallthroughContext="#pop" dynamic="true">
        <RegExpr String="^%1\s+" dynamic="true" context="Text"/>
        <RegExpr String="(?=[\w.#][\w:.#-]*(?:\(.*\))?\.\s*$)." lookAhead="true" context="Head"/>
      </context>

      <context name="Head" attribute="Normal" lineEndContext="#pop" fallthroughContext="#pop!Text">
        <IncludeRules context="Parts of a head"/>
      </context>
      <context name="Parts of a head" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="\w(?:[-:\w]*\w)?" attribute="Tag"/>
        <RegExpr String="[.#][\w-]*" attribute="Attribute"/>
        <RegExpr String=": +"/>
        <DetectChar char="(" context="Attributes"/>
      </context>
      <!-- The block's end tag ends a half-typed list or value, so that the script keeps its colours. -->
      <context name="End of the block" attribute="Normal" lineEndContext="#stay">
        <StringDetect String="&lt;/template" column="0" lookAhead="true" context="#pop"/>
      </context>
      <context name="Attributes" attribute="Normal" lineEndContext="#stay">
        <IncludeRules context="End of the block"/>
        <DetectChar char=")" context="#pop"/>
        <DetectSpaces/>
        <RegExpr String="(?:v-|[:@#]|slot-scope\b)[^\s&quot;'=,)]*" attribute="Directive" context="After directive"/>
        <RegExpr String="[^\s&quot;'`=,)]+" attribute="Attribute"/>
        <RegExpr String="([&quot;'`])" attribute="Value" context="Value"/>
      </context>
      <context name="After directive" attribute="Normal" lineEndContext="#pop" fallthroughContext="#pop">
        <AnyChar String="!="/>
        <RegExpr String="([&quot;'`])" attribute="Value" context="#pop!Code"/>
      </context>
      <context name="Value" attribute="Value" lineEndContext="#stay" dynamic="true">
        <IncludeRules context="End of the block"/>
        <RegExpr String="\\."/>
        <DetectChar char="1" dynamic="true" attribute="Value" context="#pop"/>
      </context>
      <context name="Code" attribute="Expression" lineEndContext="#stay" dynamic="true">
        <IncludeRules context="End of the block"/>
        <RegExpr String="\\."/>
        <DetectChar char="1" dynamic="true" attribute="Value" context="#pop"/>
        <IncludeRules context="Expression##Vuescope Vue"/>
      </context>

      <context name="Text" attribute="Normal" lineEndContext="#pop">
        <StringDetect String="&lt;/template" lookAhead="true" column="0" context="#pop"/>
        <Detect2Chars char="{" char1="{" attribute="Directive" context="Interpolation"/>
        <Detect2Chars char="#" char1="[" attribute="Directive" context="Inline head"/>
        <RegExpr String="&lt;/?[A-Za-z_][^\s/&lt;&gt;]*" attribute="Tag" context="Tag##Vuescope Vue"/>
      </context>
      <context name="Inline head" attribute="Normal" lineEndContext="#pop" fallthroughContext="#pop">
        <IncludeRules context="Parts of a head"/>
      </context>
      <context name="Interpolation" attribute="Expression" lineEndContext="#pop">
        <Detect2Chars char="}" char1="}" attribute="Directive" context="#pop"/>
        <IncludeRules context="Expression##Vuescope Vue"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Tag" defStyleNum="dsDataType"/>
      <itemData name="Attribute" defStyleNum="dsAttribute"/>
      <itemData name="Directive" defStyleNum="dsPreprocessor"/>
      <itemData name="Expression" defStyleNum="dsVariable"/>
      <itemData name="Value" defStyleNum="dsString"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
