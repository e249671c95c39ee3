<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en-GB">
<id>{{link}}</id>
<title>{{campaign}}</title>
<subtitle>The Imperial Gazette</subtitle>
<author><name>{{campaign}}</name></author>
<link rel="self" href="{{link}}/feed.xml"/>
<link rel="alternate" type="text/html" href="{{link}}"/>
<updated>{{updated}}</updated>
{{#entries}}<entry>
<id>{{address}}</id>
<title>{{name}}: {{headline}}</title>
<link rel="alternate" type="text/html" href="{{address}}"/>
<updated>{{updated}}</updated>
<summary>{{summary}}</summary>
<content type="html">{{html}}</content>
</entry>
{{/entries}}</feed>
