<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Vuescope Vue" version="1" kateversion="5.79" section="Markup" extensions="" hidden="true">
  <highlighting>
    <list name="keywords">
      <item>in</item>
      <item>of</item>
      <item>new</item>
      <item>this</item>
      <item>typeof</item>
      <item>instanceof</item>
      <item>function</item>
      <item>return</item>
      <item>true</item>
      <item>false</item>
      <item>null</item>
      <item>undefined</item>
    </list>
    <contexts>
      <context name="Markup" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <DetectIdentifier/>
        <Detect2Chars char="{" char1="{" attribute="Directive" context="Interpolation"/>
        <StringDetect String="&lt;!--" attribute="Comment" context="Comment"/>
        <RegExpr String="&lt;script(?![\w-])" insensitive="true" attribute="Tag" context="Script tag"/>
        <RegExpr String="&lt;template(?=\s[^&gt;]*\blang\s*=\s*[&quot;']?(?:pug|jade)\b)" attribute="Tag" context="Pug tag"/>
        <RegExpr String="&lt;style(?![\w-])" insensitive="true" attribute="Tag" context="Style tag"/>
        <RegExpr String="&lt;[/!]?[A-Za-z_][^\s/&lt;&gt;]*" attribute="Tag" context="Tag"/>
        <IncludeRules context="FindEntityRefs##HTML"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="--&gt;" attribute="Comment" context="#pop"/>
      </context>

      <context name="Tag" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars char="/" char1="&gt;" attribute="Tag" context="#pop"/>
        <DetectChar char="&gt;" attribute="Tag" context="#pop"/>
        <DetectChar char="&lt;" lookAhead="true" context="#pop"/>
        <IncludeRules context="Attributes"/>
      </context>
      <context name="Attributes" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="(?:v-|[:@#]|slot-scope\b)[^\s&quot;'&lt;&gt;/=]*" attribute="Directive" context="After directive"/>
        <RegExpr String="[^\s&quot;'&lt;&gt;/=]+" attribute="Attribute"/>
        <DetectChar char="&quot;" attribute="Value" context="Text in double quotes"/>
        <DetectChar char="'" attribute="Value" context="Text in single quotes"/>
      </context>
      <context name="After directive" attribute="Normal" lineEndContext="#pop" fallthroughContext="#pop">
        <DetectSpaces/>
        <DetectChar char="="/>
        <DetectChar char="&quot;" attribute="Value" context="#pop!Code in double quotes"/>
        <DetectChar char="'" attribute="Value" context="#pop!Code in single quotes"/>
      </context>
      <!-- A line that starts with a tag ends a half-typed value, so that one quote does not recolour the whole file. -->
      <context name="Unclosed quote" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="&lt;/?[A-Za-z]" firstNonSpace="true" lookAhead="true" context="#pop"/>
      </context>
      <context name="Text in double quotes" attribute="Value" lineEndContext="#stay">
        <DetectChar char="&quot;" attribute="Value" context="#pop"/>
        <IncludeRules context="Unclosed quote"/>
        <IncludeRules context="FindEntityRefs##HTML"/>
      </context>
      <context name="Text in single quotes" attribute="Value" lineEndContext="#stay">
        <DetectChar char="'" attribute="Value" context="#pop"/>
        <IncludeRules context="Unclosed quote"/>
        <IncludeRules context="FindEntityRefs##HTML"/>
      </context>
      <context name="Code in double quotes" attribute="Expression" lineEndContext="#stay">
        <DetectChar char="&quot;" attribute="Value" context="#pop"/>
        <IncludeRules context="Unclosed quote"/>
        <IncludeRules context="Expression"/>
      </context>
      <context name="Code in single quotes" attribute="Expression" lineEndContext="#stay">
        <DetectChar char="'" attribute="Value" context="#pop"/>
        <IncludeRules context="Unclosed quote"/>
        <IncludeRules context="Expression"/>
      </context>

      <!-- A tag ends an interpolation, as it does for Vue. -->
      <context name="Interpolation" attribute="Expression" lineEndContext="#stay">
        <Detect2Chars char="}" char1="}" attribute="Directive" context="#pop"/>
        <RegExpr String="&lt;/?[A-Za-z_]" lookAhead="true" context="#pop"/>
        <RangeDetect char="&quot;" char1="&quot;" attribute="Value"/>
        <IncludeRules context="Expression"/>
      </context>
      <!-- JavaScript's own rules open contexts that would run past the closing quote of a half-typed value. -->
      <context name="Expression" attribute="Expression" lineEndContext="#stay">
        <DetectSpaces/>
        <keyword String="keywords" attribute="Keyword"/>
        <DetectIdentifier/>
        <RegExpr String="'[^'&quot;]*'" attribute="Value"/>
        <Int attribute="Number"/>
      </context>

      <context name="Pug tag" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars char="/" char1="&gt;" attribute="Tag" context="#pop"/>
        <DetectChar char="&gt;" attribute="Tag" context="#pop!Pug"/>
        <IncludeRules context="Attributes"/>
      </context>
      <context name="Pug" attribute="Normal" lineEndContext="#stay">
        <StringDetect String="&lt;/template" column="0" attribute="Tag" context="#pop!Tag"/>
        <IncludeRules context="##Vuescope Pug"/>
      </context>
      <context name="Script tag" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars char="/" char1="&gt;" attribute="Tag" context="#pop"/>
        <DetectChar char="&gt;" attribute="Tag" context="#pop!Script"/>
        <RegExpr String="type\s*=\s*[&quot;']?(?:text/)?x-template[&quot;']?" attribute="Attribute" context="#pop!Tag"/>
        <IncludeRules context="Attributes"/>
      </context>
      <context name="Script" attribute="Normal" lineEndContext="#stay">
        <StringDetect String="&lt;/script" insensitive="true" attribute="Tag" context="#pop!Tag"/>
        <IncludeRules context="Normal##JavaScript" includeAttrib="true"/>
      </context>
      <context name="Style tag" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars char="/" char1="&gt;" attribute="Tag" context="#pop"/>
        <DetectChar char="&gt;" attribute="Tag" context="#pop!Style"/>
        <IncludeRules context="Attributes"/>
      </context>
      <context name="Style" attribute="Normal" lineEndContext="#stay">
        <StringDetect String="&lt;/style" insensitive="true" attribute="Tag" context="#pop!Tag"/>
        <IncludeRules context="##CSS" includeAttrib="true"/>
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
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <keywords casesensitive="true" additionalDeliminator="&quot;'" weakDeliminator="$"/>
  </general>
</language>
