// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
import{host as Is,ROUTES_AREA as $s,SIDEBAR_NAV_AREA as Fs,STATUSBAR_AREAS as Hs}from"@hermes/plugin-sdk";var de=e=>e instanceof Error?e.message:String(e);function Oo(e){let t=de(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return t?JSON.parse(t):"The engine does \
not answer. If it was started again, `sentinel page` gives its new link."}var mt=e=>async(t,o)=>{let s=await e(`/call/${t}`,o??{}).catch(n=>{throw new Error(Oo(
n))});if(!s.ok)throw new Error(s.error);return s.result};import{useEffect as $o,useState as Fo}from"react";import{createContext as Mo,useContext as Po,useEffect as pt,useRef as Ao,useState as Ze,useSyncExternalStore as Bo}from"react";var je=Mo(void 0),z=()=>Po(je),ue=e=>new Promise(t=>setTimeout(t,e));function Do(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var we=()=>Bo(Do,()=>!document.hidden),Lo=400,Io=2e3;function ft(e){let[t,o]=Ze({refreshCount:0,offline:void 0}),s=we();return pt(()=>{let n=s;
return(async()=>{for(let r;n;)try{r=(await e("changes",{after:r})).revision,n&&o(({refreshCount:i})=>({refreshCount:i+1,offline:void 0})),await ue(Lo)}catch(i){
r=void 0,n&&o(({refreshCount:l})=>({refreshCount:l,offline:de(i)})),await ue(Io)}})(),()=>{n=!1}},[e,s]),t}function k(e,t,o=!1){let{call:s,refreshCount:n}=z(),[
r,i]=Ze({}),l=Ao({asked:0,shown:0}).current,a=JSON.stringify(t??{}),c=o&&!r.error?Math.min(n,1):n;return pt(()=>{if(c===0)return;l.asked+=1;let d=l.asked,p=u=>{
d<l.shown||(l.shown=d,i(u))};s(e,JSON.parse(a)).then(u=>p({data:u}),u=>p(({data:h})=>({data:h,error:de(u)})))},[s,e,a,c,l]),r}function _(e=!1){let{call:t,say:o}=z(),
[{busy:s,error:n},r]=Ze({busy:!1});async function i(l){r({busy:!0});try{let a=await l(t);a&&o(a.message),r({busy:!1})}catch(a){r({busy:!1,error:de(a)}),e||o(de(
a),!0)}}return{run:i,busy:s,error:n}}var ht=[[86400,"d"],[3600,"h"],[60,"min"]];function yt(e){let[t,o]=ht.find(([s])=>e>=s)??[1,"s"];return`${Math.round(e/t*10)/10} ${o}`}function gt(e){let t=(Date.
now()-Date.parse(e))/1e3,[o,s]=ht.find(([n])=>t>=n)??[];return o?`${Math.floor(t/o)} ${s} ago`:"just now"}var et=e=>{let t=new Intl.DateTimeFormat(void 0,e);return o=>t.
format(new Date(o))},ne=et({timeStyle:"short"}),se=et({timeStyle:"medium"}),Ne=et({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),E=(e,t)=>`${e.toLocaleString()}\
 ${t}${e===1?"":"s"}`,M=e=>`${Math.round(e*1e4)/100}%`,re=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function Q(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}import{jsxs as Wo}from"react/jsx-runtime";var Ho=15e3;function qo({sources:e,delivery:t,model:o,budget:s}){if(e.some(({state:r})=>r!=="online"&&r!=="connecting")||
o.trouble)return"cannot see";if(t.blocked)return"alerts waiting";if(s.paused)return"budget spent";let n=e.reduce((r,{rules:i})=>r+i,0);return n>0?`watching ${E(
n,"rule")}`:"idle"}function vt({call:e,onOpen:t}){let[o,s]=Fo("\u2026"),n=we();return $o(()=>{if(!n)return;let r=()=>e("status").then(qo,()=>"not running").then(
s);r();let i=setInterval(r,Ho);return()=>clearInterval(i)},[e,n]),Wo("button",{type:"button",style:{fontSize:11,padding:"0 6px",cursor:"pointer"},onClick:t,children:[
"Sentinel: ",o]})}import{useEffect as Ms,useRef as Ps,useState as As}from"react";import{useCallback as _s,useEffect as Es,useMemo as Cs,useState as Ts}from"react";import{useState as No}from"react";import{Component as Go,useState as Ko}from"react";import{useId as Vo}from"react";import{jsx as bt}from"react/jsx-runtime";var zo={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4\
 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L2\
0 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8\
.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},U=({name:e})=>bt("svg",{className:"icon",viewBox:"0 0 24 24","aria-hi\
dden":"true",children:bt("path",{d:zo[e]})});import{jsx as Y,jsxs as tt}from"react/jsx-runtime";var f=({icon:e,label:t,tone:o,children:s,...n})=>tt("button",{type:"button",className:"btn","data-tone":o,"ar\
ia-label":t,title:t,...n,children:[e&&Y(U,{name:e}),s]}),V=({tone:e,children:t})=>Y("span",{className:"badge","data-tone":e,children:t});function kt({label:e,children:t}){
let o=Vo();return tt("div",{className:"field",children:[Y("label",{htmlFor:o,children:e}),t(o)]})}var g=({label:e,onText:t,...o})=>Y(kt,{label:e,children:s=>Y("\
input",{id:s,onChange:({target:n})=>t(n.value),...o})}),C=({label:e,value:t,options:o,onPick:s})=>Y(kt,{label:e,children:n=>Y("select",{id:n,value:t,onChange:({
target:r})=>s(r.value),children:o.map(([r,i])=>Y("option",{value:r,children:i},r))})}),G=e=>tt("label",{className:"tickbox",children:[Y("input",{type:"checkbox",
checked:e.checked,onChange:({target:t})=>e.onTick(t.checked)}),e.children]});import{jsx as q,jsxs as Se}from"react/jsx-runtime";function Qo({text:e}){let[t,o]=Ko(!1),s=()=>navigator.clipboard?.writeText(e).then(()=>o(!0),()=>{});return Se(
"span",{className:"copyable",children:[q("code",{children:e}),q(f,{tone:"quiet",icon:t?"tick":"copy",label:`Copy ${e}`,onClick:s})]})}var Oe=({text:e})=>e.split(
/(`[^`]+`)/).map((t,o)=>o%2===1?q(Qo,{text:t.slice(1,-1)},o):t),v=({tone:e="bad",title:t,text:o})=>o?Se("div",{className:"notice","data-tone":e,role:"alert",children:[
q(U,{name:"warn"}),Se("div",{children:[t&&Se("strong",{children:[t," "]}),q(Oe,{text:o})]})]}):null,Me=({title:e,children:t})=>Se("div",{className:"empty",children:[
q(U,{name:"eye"}),q("strong",{children:e}),q("p",{children:t})]}),P=({error:e})=>e?q(v,{text:e}):q("div",{className:"skeleton",role:"status","aria-label":"Loadi\
ng"}),Re=class extends Go{state={};static getDerivedStateFromError=t=>({failure:String(t)});render(){let{failure:t}=this.state;return t?q(v,{title:"This view fa\
iled. Reload the page.",text:t}):this.props.children}};import{jsx as ot,jsxs as wt}from"react/jsx-runtime";function xe({label:e,used:t,cap:o}){let s=o===null?0:Math.min(1,o>0?t/o:1);return wt("div",{className:"meter",
"data-tone":s>=.9?"warn":"good",children:[wt("p",{children:[ot("strong",{children:t.toLocaleString()}),o!==null&&` of ${o.toLocaleString()}`," ",e]}),ot("div",{
children:ot("i",{style:{width:M(s)}})})]})}import{Fragment as Yo,jsx as B,jsxs as R}from"react/jsx-runtime";var Nt={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},
Uo=4;function St({title:e,hours:t,series:o,cap:s}){let n=Math.max(...t.map(a=>o.reduce((c,d)=>c+a[d],0))),r=Math.max(n,s??0,1)*1.15,i=s??Math.max(n,1),l=a=>`${ne(
a.from_ms)}. ${o.map(c=>`${Nt[c]}: ${a[c]}`).join(". ")}`;return R("section",{className:"card stack padded","aria-label":e,children:[R("div",{className:"row wra\
ps",children:[B("h2",{className:"wide",children:e}),B("p",{className:"legend",children:o.map(a=>B("span",{"data-key":a,children:Nt[a]},a))})]}),R("div",{className:"\
plot",children:[R("p",{style:{bottom:M(i/r)},children:[typeof s=="number"&&"Budget: ",i.toLocaleString()," an hour"]}),t.map((a,c)=>R("div",{role:"img","aria-la\
bel":l(a),title:l(a),children:[o.map(d=>B("i",{"data-key":d,style:{height:M(a[d]/r)}},d)),c%Uo===0&&B("span",{children:ne(a.from_ms)})]},a.from_ms))]})]})}function xt({
status:{budget:e,model:t}}){let{data:o,error:s}=k("usage");if(!o)return B(P,{error:s});let{hours:n,pace_seconds:r}=o,i=a=>n.reduce((c,d)=>c+d[a],0).toLocaleString(),
l=e.tokens_24h.input+e.tokens_24h.output;return R(Yo,{children:[R("div",{className:"stats",children:[R("div",{className:"card",children:[B(xe,{label:"calls",used:e.
hour_used,cap:e.hour_cap}),R("p",{className:"hint",children:["In the last hour",t.name&&`, to ${t.name}`]})]}),R("div",{className:"card",children:[B(xe,{label:"\
calls",used:e.day_used,cap:e.day_cap}),R("p",{className:"hint",children:["In the last 24 hours",l>0&&`, with ${E(l,"token")}`]})]}),R("div",{className:"card",children:[
R("p",{children:[B("strong",{children:i("saved_by_gate")})," saved by the gate"]}),R("p",{className:"hint",children:["Against asking every ",yt(r)," for as long\
 as each rule watched"]})]}),R("div",{className:"card",children:[R("p",{children:[B("strong",{children:i("saved_by_memory")})," saved by memory"]}),B("p",{className:"\
hint",children:"The scene was one that had been judged before"})]})]}),B(St,{title:"Vision calls by hour",hours:n,series:["calls","saved_by_memory"],cap:e.hour_cap}),
B(St,{title:"Calls that the gate made needless",hours:n,series:["saved_by_gate"]})]})}import{useState as dn}from"react";var me="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function Pe({score:e,usual_score:t}){if(e===void 0||t===void 0)
return e?.toFixed(1);let o=Math.abs(Math.round(10*(e-t))/10),s=`${o>=3?"well ":""}${e>t?"above":"below"}`;return`${e.toFixed(1)}, ${o<1?"close to":s} the usual ${t.
toFixed(1)}`}import{useId as Jo,useLayoutEffect as Xo,useRef as Zo}from"react";import{jsx as _t,jsxs as Et}from"react/jsx-runtime";function j({title:e,size:t,onClose:o,children:s}){let n=Zo(null),r=Jo();return Xo(()=>{let i=n.current;return i?.
showModal(),()=>i?.close()},[]),Et("dialog",{ref:n,"data-size":t,"aria-labelledby":r,onClose:()=>n.current?.open||o(),children:[Et("div",{className:"heading",children:[
_t("h2",{id:r,children:e}),_t(f,{tone:"quiet",icon:"cross",label:"Close",onClick:o})]}),s]})}import{useEffect as jo,useState as en}from"react";import{jsx as Tt}from"react/jsx-runtime";var tn=300,on=100,pe=new Map,Ct=Promise.resolve();async function nn(e,t,o,s){await ue(on);let n=Ct.then(()=>s()?e("pict\
ure",{photo_id:t,max_side:o}):void 0);return Ct=n.catch(()=>{}),(await n)?.data_url}function ee({id:e,side:t,alt:o}){let{call:s,offline:n}=z(),r=`${e}/${t}`,[i,
l]=en();jo(()=>{let d=!0;return e!==null&&!n&&!pe.has(r)&&nn(s,e,t,()=>d).then(p=>{if(p){pe.set(r,p);for(let u of pe.keys())pe.size>tn&&pe.delete(u);d&&l({key:r,
url:p})}},()=>d&&l({key:r})),()=>{d=!1}},[s,e,t,r,n]);let a=i?.key===r&&i.url||pe.get(r),c=e===null||i?.key===r;return Tt("span",{className:"photo",children:a?Tt(
"img",{src:a,alt:o}):c&&"No photo"})}import{useState as sn}from"react";import{Fragment as rn,jsx as Ae,jsxs as Rt}from"react/jsx-runtime";function Be({prompt:e,...t}){let{run:o,busy:s,error:n}=_(!0),[r,i]=sn(""),l=a=>o(async c=>{i(
(await c("teach",{...t,kind:a})).message)});return Rt(rn,{children:[Rt("div",{className:"row wraps",children:[Ae("p",{className:"hint wide","aria-live":"polite",
children:r||e}),Ae(f,{disabled:s,onClick:()=>l("yes"),children:"Teach yes"}),Ae(f,{disabled:s,onClick:()=>l("no"),children:"Teach no"})]}),Ae(v,{text:n})]})}import{useState as an}from"react";import{jsx as nt}from"react/jsx-runtime";function Ot({eventId:e}){let{data:t,error:o}=k("clip",{event_id:e},!0),[s,n]=an(!1);return s?nt("span",{className:"phot\
o",children:"The clip cannot be played here. `sentinel events` gives its file."}):nt("span",{className:"photo",children:t?nt("video",{src:t.data_url,"aria-label":"\
The clip of the event",autoPlay:!matchMedia("(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>n(!0)}):o})}import{jsx as cn}from"react/jsx-runtime";var ln=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function De({event:{event_id:e,
feedback:t},named:o}){let{run:s}=_();return ln.map(([n,r,i,l])=>cn(f,{label:r,icon:i,tone:l,"aria-pressed":t===n,onClick:()=>s(a=>a("feedback",{event_id:e,verdict:n})),
children:o&&r},n))}import{jsx as x,jsxs as D}from"react/jsx-runtime";var un=[["before","Before"],["during","During"],["after","After"]],mn={no:"not it",unsure:"too unsure to count",
unconfirmed:"needs another look",holding:"must last longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},pn=e=>D("li",{className:"\
verdict",children:[e.photo_id!==null&&x(ee,{id:e.photo_id,side:320,alt:"What the model saw"}),D("div",{className:"wide",children:[x(V,{tone:e.match?"good":"idle",
children:e.match?"Yes":"No"})," ",x("strong",{children:e.kind==="look"?mn[e.outcome]:"remembered"}),x("p",{children:e.reason}),D("p",{className:"hint",children:[
se(e.at_ms)," \xB7 ",re(e.confidence),"score"in e&&D("span",{title:me,children:[" \xB7 score ",Pe(e)]})]})]})]});function fn({event:e,question:t,frames:o,has_clip:s,
verdicts:n}){let[r,i]=dn(s?"clip":"during");if(e.kind==="state")return D("div",{children:[x("p",{className:"lead",children:e.caption}),x("p",{children:e.reason}),
x("p",{className:"hint",children:Ne(e.ts_utc)})]});let l=[Ne(e.ts_utc),Q(e.source),re(e.confidence),e.delivery];return D("div",{className:"split",children:[D("d\
iv",{className:"stack",children:[r==="clip"?x(Ot,{eventId:e.event_id}):x(ee,{id:o[r],side:1600,alt:`The scene ${r} the event`}),D("div",{className:"phases",children:[
s&&D("button",{type:"button","aria-pressed":r==="clip",onClick:()=>i("clip"),children:[x("span",{className:"photo",children:x(U,{name:"play"})}),"Clip"]}),un.map(
([a,c])=>D("button",{type:"button","aria-pressed":a===r,onClick:()=>i(a),children:[x(ee,{id:o[a],side:480,alt:""}),c]},a))]})]}),D("div",{className:"stack",children:[
D("div",{children:[x("p",{className:"lead",children:e.caption}),x("p",{className:"hint",children:l.filter(Boolean).join(" \xB7 ")})]}),x("div",{className:"row",
children:x(De,{event:e,named:!0})}),x("h3",{children:"What led to it"}),t&&D("p",{className:"hint",children:["The rule asks: ",t]}),n.length===0&&x("p",{className:"\
hint",children:e.reason||"The log holds no verdict for it."}),x("ol",{className:"stack",children:n.map(a=>x(pn,{...a},`${a.at_ms}/${a.photo_id}`))}),t&&o.during!==
null&&x(Be,{rule_id:e.rule_id,event_id:e.event_id,prompt:"Use the photo as an example."})]})]})}function Mt({id:e,onClose:t}){let{data:o,error:s}=k("story",{event_id:e});
return x(j,{title:o?.event.rule??`Event ${e}`,onClose:t,children:o?x(fn,{...o}):x(P,{error:s})})}import{useEffect as bn,useRef as kn,useState as Dt}from"react";import{jsx as fe,jsxs as he}from"react/jsx-runtime";var Le=({event:e,onOpen:t})=>he("article",{className:"card event","aria-label":`Event ${e.event_id}`,children:[
e.kind==="state"?fe("span",{className:"photo state",children:e.reason}):fe(ee,{id:e.photo_id,side:480,alt:""}),he("div",{className:"words",children:[fe("button",
{type:"button",className:"opener clipped",title:e.caption,onClick:()=>t(e.event_id),children:e.caption}),he("p",{className:"hint clipped",children:[e.found_by===
"photo"&&"Found by its photo \xB7 ",e.rule]}),he("div",{className:"row",children:[he("p",{className:"hint wide clipped",children:[fe("time",{dateTime:e.ts_utc,children:Ne(
e.ts_utc)}),e.silenced&&fe("span",{title:"It came in the rule's cooldown, so no alert was sent.",children:" \xB7 Silenced"}),!e.kind&&he("span",{className:"sure\
ness",children:[" \xB7 ",re(e.confidence)]})]}),!e.kind&&fe(De,{event:e})]})]})]});import{useLayoutEffect as hn,useState as yn}from"react";var ae=14,gn=250,vn=96,Pt=2;function At(e){let[t,o]=yn({columns:1,pitch:300,row:0,rows:0});hn(()=>{let l=e.
current;if(!l)return;let a=()=>{let{clientWidth:d,clientHeight:p,scrollTop:u}=l,h=Math.max(1,Math.floor((d+ae)/(gn+ae))),b=Math.round(((d+ae)/h-ae)*9/16)+vn+ae,
w=Math.max(0,Math.floor(u/b)-Pt),m={columns:h,pitch:b,row:w,rows:Math.ceil(p/b)+2*Pt+1};o(y=>JSON.stringify(y)===JSON.stringify(m)?y:m)},c=new ResizeObserver(a);
return c.observe(l),l.addEventListener("scroll",a,{passive:!0}),()=>{c.disconnect(),l.removeEventListener("scroll",a)}},[e]);let{columns:s,pitch:n,row:r,rows:i}=t;
return{first:r*s,count:i*s,styleFor:l=>({height:Math.ceil(l/s)*n,paddingTop:r*n,gap:ae,gridTemplateColumns:`repeat(${s}, minmax(0, 1fr))`,gridAutoRows:n-ae})}}import{Fragment as Cn,jsx as $,jsxs as st}from"react/jsx-runtime";var wn=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],[
"7d","Last 7 days"]],Nn=[["","Everything"],["camera","Cameras"],["state","Home Assistant"]],Sn=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false\
_alarm","False alarm"]],Bt=40,xn=200,_n=400;function En(e){let[t,o]=Dt(e);return bn(()=>{let s=setTimeout(()=>o(e),_n);return()=>clearTimeout(s)},[e]),t}function Lt({
rules:e,onEvent:t}){let o=kn(null),[s,n]=Dt({}),{first:r,count:i,styleFor:l}=At(o),a=Math.max(0,Math.floor(r/Bt)-1)*Bt,c=En(s.text),{data:d,error:p}=k("history",
{...s,text:c,offset:a,limit:xn}),u=d?.total??0,h=Array.from({length:Math.max(0,Math.min(i,u-r))},(w,m)=>r+m),b=w=>m=>{o.current?.scrollTo(0,0),n({...s,[w]:m||void 0})};
return st(Cn,{children:[st("div",{className:"card filters",children:[$(g,{label:"Search",type:"search",placeholder:"What happened, or what the photo shows",maxLength:500,
value:s.text??"",onText:b("text")}),$(C,{label:"Rule",value:s.rule_id??"",options:[["","All rules"],...e.map(w=>[w.rule_id,w.watching_for])],onPick:b("rule_id")}),
$(C,{label:"From",value:s.kind??"",options:Nn,onPick:b("kind")}),$(C,{label:"When",value:s.since??"",options:wn,onPick:b("since")}),$(C,{label:"Feedback",value:s.
feedback??"",options:Sn,onPick:b("feedback")})]}),$(v,{text:p}),$(v,{tone:"warn",text:d?.notice}),$("h2",{"aria-live":"polite",children:d?E(u,"event"):"Events"}),
st("section",{className:"scroller",ref:o,"aria-label":"Event history",children:[d?.total===0&&$(Me,{title:"No events",children:Object.values(s).some(Boolean)?"N\
othing matches. Try other words, or a longer time.":"When a rule alerts, its photo and the reasons are kept here."}),$("div",{className:"gallery",style:u>0?l(u):
void 0,children:h.map(w=>{let m=d?.events[w-d.offset];return m?$(Le,{event:m,onOpen:t},m.event_id):$("div",{className:"card"},`at ${w}`)})})]})]})}import{useState as ys}from"react";import{useState as no}from"react";var ie={watching_for:"",name:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",
confirm_n:"",armed_when:"",look_when:"",deadline:"none",stillness:!1,conditions:[],count:"",count_within_seconds:"",remind_seconds:"",max_alerts:"",from:"",until:"",
notify:["default"],motion:void 0,roi:null,schedule:null},$t=["count","count_within_seconds","remind_seconds","max_alerts"],Tn=[...$t,"from","until","action_prom\
pt","armed_when","look_when","source"],Ft=[...$t,"hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","confirm_n"];function Ht(e){let{watching_for:t,
source:o,question:s,mode:n,motion:r,roi:i,schedule:l,stillness:a,conditions:c}=e;return{...ie,watching_for:t,source:o,question:s,mode:n,motion:r,roi:i,schedule:l,
stillness:a,conditions:c,deadline:e.deadline??"none",from:e.from??"",until:e.until??"",...Object.fromEntries(Ft.map(d=>[d,String(e[d]??"")])),name:t,action_prompt:e.
action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??""}}var It=({start:e,end:t,days:o,sun_start:s,sun_end:n,time_zone:r})=>({start:s??
e,end:n??t,days:o,...r?{time_zone:r}:{}});function rt(e,t){let o=Object.keys(t).filter(i=>i!=="recipe"&&JSON.stringify(e[i])!==JSON.stringify(t[i])).filter(i=>t[i]!==
""||Tn.includes(i)).map(i=>[i,Ft.some(l=>l===i)?Number(t[i]):t[i]]),{watching_for:s,schedule:n,...r}=Object.fromEntries(o);return{...r,...s===void 0?{}:{what:s},
...n===void 0?{}:{schedule:n&&{...It(n),also:n.also?.map(It)}}}}function Ie(e){let{roi:t,schedule:o,...s}=rt(ie,e);return{...s,recipe:e.recipe||void 0,roi:t??void 0,
schedule:o??void 0}}var $e=({read_back:e,warnings:t})=>t.length>0?"The rule is saved, with a warning. Read it on the rule's card.":`Saved. ${e}`;import{useState as oo}from"react";import{useRef as Gt,useState as Dn}from"react";var Fe=.02,ye=(e,t,o)=>Math.round(Math.min(Math.max(e,t),o)*1e3)/1e3;function qt(e,t){let o=(l,a)=>{let c=ye(Math.min(l,a),0,1);return[c,ye(Math.max(l,a)-c,0,1-
c)]},[[s,n],[r,i]]=[o(e[0],t[0]),o(e[1],t[1])];return[s,r,n,i]}var at=([e,t,o,s],[n,r])=>[ye(e+n,0,1-o),ye(t+r,0,1-s),o,s],it=([e,t,o,s],[n,r])=>[e,t,ye(o+n,Fe,
1-e),ye(s+r,Fe,1-t)],He=([e,t,o,s])=>({left:M(e),top:M(t),width:M(o),height:M(s)});import{useState as Rn}from"react";import{jsx as On,jsxs as Mn}from"react/jsx-runtime";function qe({url:e,alt:t,children:o}){let[s,n]=Rn();return Mn("div",{className:"\
picture",style:{"--shape":s},children:[On("img",{src:e,alt:t,onLoad:({currentTarget:r})=>n(r.naturalWidth/r.naturalHeight)}),o]})}import{useEffect as Wt,useState as zt}from"react";var Pn=1280,An=1e3;function Bn(e){let[t,o]=zt(!1);return Wt(()=>{let s=new IntersectionObserver(n=>o(n.at(-1)?.isIntersecting??!1));return e.current&&s.observe(
e.current),()=>s.disconnect()},[e]),we()&&t}function We(e,t,o,s=!1){let{call:n}=z(),[r,i]=zt(),l=Bn(e);return Wt(()=>{let a=l;return(async()=>{let c,d;for(;a&&t!==
void 0;){let p=Math.round((e.current?.clientWidth??0)*devicePixelRatio),u=Math.min(Math.max(p,320),Pn),h=await n("live",{source:t,max_side:u,after:c,overlay:s}).
catch(()=>{});c=h?.frame_id,d=h?.data_url??d,h&&a&&i({source:t,url:d,gate:h.gate}),await ue(h?o:An)}})(),()=>{a=!1}},[n,e,t,o,s,l]),r?.source===t?r:void 0}import{jsx as W,jsxs as Ve}from"react/jsx-runtime";var ze=.02,Ln={ArrowLeft:[-ze,0],ArrowRight:[ze,0],ArrowUp:[0,-ze],ArrowDown:[0,ze]},Kt=({kind:e,boxes:t},o)=>e===
"mask"?[...t,o]:[o];function Vt({currentTarget:e,clientX:t,clientY:o}){let{left:s,top:n,width:r,height:i}=e.getBoundingClientRect();return[(t-s)/r,(o-n)/i]}function In(e){
let{kind:t,boxes:o,onBoxes:s}=e,n=Gt(void 0);function r(l){let a=Vt(l),{box:c,corner:d}=l.target.dataset,p=o[Number(c)];l.currentTarget.setPointerCapture(l.pointerId),
n.current=u=>{let h=qt(a,u),b=d?it:at;p?s(o.with(Number(c),b(p,[u[0]-a[0],u[1]-a[1]]))):Math.min(h[2],h[3])>=Fe&&s(Kt(e,h))}}function i(l,a,c){let d=Ln[l.key];if(d)
s(o.with(c,(l.shiftKey?it:at)(a,d)));else if(l.key==="Delete"||l.key==="Backspace")s(o.toSpliced(c,1));else return;l.preventDefault()}return W("div",{className:"\
canvas",onPointerDown:r,onPointerMove:l=>n.current?.(Vt(l)),onLostPointerCapture:()=>{n.current=void 0},children:o.map((l,a)=>W("button",{type:"button",className:t,
style:He(l),"data-box":a,"aria-label":`${t} ${a+1}: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:c=>i(c,l,a),children:W("span",{"data-\
box":a,"data-corner":"true"})},a))})}function Ge({source:e,open:t,...o}){let{kind:s,boxes:n,onBoxes:r}=o,i=Gt(null),l=We(i,t?.state==="closed"?void 0:t?.key,300),
[a,c]=Dn(),{run:d,busy:p,error:u}=_(!0),h=l?.url??(a?.source===e?a.url:void 0);return Ve("div",{className:"stack",ref:i,children:[W("div",{className:"screen",children:h?
W(qe,{url:h,alt:"What the source shows",children:W(In,{...o})}):Ve("div",{className:"blank",children:[W("p",{children:"This source is not open. Taking a picture\
 opens it for a moment."}),W(f,{disabled:p,onClick:()=>d(async w=>{c({source:e,url:(await w("still",{source:e,max_side:1280})).data_url})}),children:p?"Opening\u2026":
"Take a picture"})]})}),W(v,{text:u}),Ve("div",{className:"row",children:[W("p",{className:"hint wide",children:s==="mask"?"Drag over what must never be seen.":
"Drag on the picture to watch only a part of it."}),Ve(f,{tone:"quiet",disabled:!h,onClick:()=>r(Kt(o,[.3,.3,.4,.4])),children:["Add a ",s]}),W(f,{tone:"quiet",
disabled:n.length===0,onClick:()=>r([]),children:"Clear"})]})]})}import{Fragment as $n,jsx as Qt,jsxs as Fn}from"react/jsx-runtime";function Ut({notify:e,onNotify:t}){let o=k("status").data?.channels??[],s=e[0]==="default"||e[0]===
"all"?e[0]:"chosen",n=s==="chosen"?e.filter(a=>a!=="none"):[],r=[...new Set([...o.map(({name:a})=>a),...n])],i=o.flatMap(a=>a.default?[a.name]:[]),l=a=>t(a.length>
0?a:["none"]);return r.length===0?null:Fn($n,{children:[Qt(C,{label:"Notify",value:s,options:[["default","The default channels"],["all","Every channel"],["chose\
n","Only those ticked"]],onPick:a=>a==="chosen"?l(i):t([a])}),s==="chosen"&&r.map(a=>Qt(G,{checked:n.includes(a),onTick:c=>l(c?[...n,a]:n.filter(d=>d!==a)),children:a},
a))]})}import{Fragment as Xt,jsx as J,jsxs as Ke}from"react/jsx-runtime";var Hn=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],Yt={start:"08:00",end:"20:00",days:[0,1,2,3,
4,5,6]},Jt=[["","A time"],["sunrise","Sunrise"],["sunset","Sunset"]];function Zt({schedule:e,onSchedule:t}){let o=n=>t({...Yt,...e,...n});function s(n,r){let i=r.
includes(n)?r.filter(l=>l!==n):[...r,n];i.length>0&&o({days:i})}return Ke(Xt,{children:[J(G,{checked:e!==null,onTick:n=>t(n?Yt:null),children:"Watch only at cer\
tain hours"}),e&&Ke(Xt,{children:[Ke("div",{className:"fields",children:[J(C,{label:"Starts at",value:e.sun_start??"",options:Jt,onPick:n=>o({sun_start:n||void 0})}),
J(C,{label:"Ends at",value:e.sun_end??"",options:Jt,onPick:n=>o({sun_end:n||void 0})})]}),Ke("div",{className:"fields",children:[J(g,{label:"From",type:"time",required:!0,
disabled:!!e.sun_start,value:e.start,onText:n=>o({start:n})}),J(g,{label:"Until",type:"time",required:!0,disabled:!!e.sun_end,value:e.end.replace("24:00","00:00"),
onText:n=>o({end:n})}),J(g,{label:"Time zone",placeholder:"Local",value:e.time_zone??"",onText:n=>o({time_zone:n})})]}),J("div",{className:"segments",children:Hn.
map((n,r)=>J(f,{tone:"quiet","aria-pressed":e.days.includes(r),onClick:()=>s(r,e.days),children:n},n))}),e.also&&J(f,{tone:"quiet",onClick:()=>o({also:void 0}),
children:"Remove its further hours"})]})]})}import{useId as qn}from"react";import{Fragment as Wn,jsx as lt,jsxs as zn}from"react/jsx-runtime";function ge({value:e,sources:t,onText:o}){let s=qn(),n=k("sources",{probe_cameras:!1},!0).data,
r=new Set([...t.map(({key:i})=>i),...n?.sources.map(({spec:i})=>i)??[]]);return zn(Wn,{children:[lt(g,{label:"Source",list:s,value:e,onText:o,placeholder:n?.default_source}),
lt("datalist",{id:s,children:[...r].map(i=>!i.includes("://")&&lt("option",{value:i},i))})]})}import{useState as Vn}from"react";import{Fragment as Jn,jsx as O,jsxs as te}from"react/jsx-runtime";var Gn=4,Kn=["deadline","stillness","count","remind_seconds","max_alerts","from","until"],Qn=[
["none","None"],["missed","Alert if its hours end without it"],["still","Alert if it is so when its hours begin"]],Un=[["and","Only while"],["unless","Unless"],
["after","Only after"]];function Yn({draft:{conditions:e,source:t},sources:o,onChange:s}){let n=(i,l)=>s({conditions:e.map((a,c)=>c===i?{...a,...l}:a)}),r=()=>s(
{conditions:[...e,{relation:"and",question:"",source:t,within_seconds:0}]});return te(Jn,{children:[e.map((i,l)=>te("fieldset",{className:"card stack","aria-lab\
el":`Condition ${l+1}`,children:[te("div",{className:"fields",children:[O(C,{label:"Condition",value:i.relation,options:Un,onPick:a=>n(l,{relation:a})}),O(g,{label:"\
Within, in seconds",type:"number",min:0,max:604800,value:String(i.within_seconds),onText:a=>n(l,{within_seconds:Number(a)})})]}),O(g,{label:"Its question",required:!0,
maxLength:500,value:i.question,onText:a=>n(l,{question:a})}),O(ge,{sources:o,value:i.source,onText:a=>n(l,{source:a})}),O(f,{tone:"quiet",icon:"bin",onClick:()=>s(
{conditions:e.filter(a=>a!==i)}),children:"Remove this condition"})]},l)),e.length<Gn&&O(f,{onClick:r,children:"Add a condition"})]})}function jt(e){let{draft:t,
onChange:o}=e,[s]=Vn(t.conditions.length>0||Kn.some(r=>t[r]!==ie[r])),n=r=>({value:t[r],onText:i=>o({[r]:i})});return te("details",{open:s,children:[O("summary",
{children:"Deadlines, counts and conditions"}),te("div",{className:"stack",children:[O(C,{label:"Deadline",value:t.deadline,options:Qn,onPick:r=>o({deadline:r})}),
O(G,{checked:t.stillness,onTick:r=>o({stillness:r}),children:"Alert when nothing has moved for the hold time"}),te("div",{className:"fields",children:[O(g,{label:"\
Alert at time number",type:"number",min:2,max:1e3,placeholder:"Each",...n("count")}),O(g,{label:"Counted in seconds",type:"number",min:1,max:604800,placeholder:"\
A day",...n("count_within_seconds")})]}),te("div",{className:"fields",children:[O(g,{label:"Remind, in seconds",type:"number",min:10,max:604800,placeholder:"Nev\
er",...n("remind_seconds")}),O(g,{label:"Stop after alerts",type:"number",min:1,max:1e3,placeholder:"Never",...n("max_alerts")})]}),te("div",{className:"fields",
children:[O(g,{label:"Begins",placeholder:"Now. For example: tomorrow 9am",...n("from")}),O(g,{label:"Ends",placeholder:"Never. For example: 2h",...n("until")})]}),
O(Yn,{...e})]})]})}import{useState as Xn}from"react";import{Fragment as eo,jsx as Ue,jsxs as Qe}from"react/jsx-runtime";function to({draft:e,rule:t}){let{run:o,busy:s,error:n}=_(!0),[r,i]=Xn(),l=()=>o(async a=>{i(
void 0);let{question:c,roi:d}=e,p=e.source===t?.source?void 0:e.source||"default";i(await a("test",{rule_id:t?.rule_id,question:c,source:p,roi:d??[0,0,1,1]}))});
return Qe(eo,{children:[Qe("div",{className:"row",children:[Ue("p",{className:"wide","aria-live":"polite",children:r?Qe(eo,{children:[Qe(V,{tone:r.match?"good":
"idle",children:[r.match?"Yes":"No",", ",re(r.confidence)]})," ",r.reason]}):Ue("span",{className:"hint",children:e.question?"Costs one vision call, and raises \
no alert.":"Write a question to try it on this picture."})}),Ue(f,{disabled:s||!e.question,onClick:l,children:s?"Asking\u2026":"Try the question"})]}),Ue(v,{text:n})]})}import{jsx as S,jsxs as K}from"react/jsx-runtime";var Zn=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],
["absence","The answer stays no"]];function Ye({start:e,rule:t,sources:o,onSaved:s,onClose:n}){let[r]=oo(e),[i,l]=oo(e),{run:a,busy:c,error:d}=_(!0),p=y=>l(N=>({
...N,...y})),u=y=>({value:i[y],onText:N=>p({[y]:N})}),h=(y,N,A)=>({...u(y),type:"number",step:"any",min:N,max:A,placeholder:"Automatic"}),b=o.find(({key:y,rule_ids:N})=>t?.
source===i.source?N.includes(t.rule_id):y===i.source),w=t?t.examples.yes+t.examples.no:0;function m(y){y.preventDefault(),a(async N=>{let A=rt(r,i),Z=t?Object.keys(
A).length>0?await N("update",{rule_id:t.rule_id,action:"edit",changes:A}):{rule:t}:await N("watch",Ie(i));return s?.(),n(),{message:Z.rule?$e(Z.rule):"The rule \
is saved."}})}return S(j,{title:t?"Edit rule":"New rule",onClose:n,children:K("form",{className:"stack",onSubmit:m,children:[K("div",{className:"split",children:[
K("div",{className:"stack",children:[S(Ge,{kind:"region",source:i.source,open:b,boxes:i.roi?[i.roi]:[],onBoxes:([y])=>p({roi:y??null})}),S(to,{draft:i,rule:t}),
t&&S(Be,{rule_id:t.rule_id,from_source:!0,prompt:"What is the right answer for the picture now?"})]}),K("div",{className:"stack",children:[t?.compiled_by==="man\
ual"?S(g,{label:"Name",maxLength:2e3,...u("name")}):S(g,{label:"What to watch for",maxLength:2e3,...u("watching_for")}),S(g,{label:"Question for the model",placeholder:"\
Made from the sentence",required:t!==void 0,maxLength:500,...u("question")}),S(ge,{sources:o,...u("source")}),S(C,{label:"Alert when",value:i.mode,options:Zn.slice(
t?1:0),onPick:y=>p(y==="trigger"?{mode:y,hold_seconds:"0"}:{mode:y})}),K("div",{className:"fields",children:[S(g,{label:"Hold, in seconds",...h("hold_seconds",0,
604800)}),S(g,{label:"Cooldown, in seconds",...h("cooldown_seconds",0,604800)})]}),t&&K("div",{className:"fields",children:[S(g,{label:"Least confidence",...h("\
confidence_threshold",0,1)}),S(g,{label:"Looks to agree",...h("confirm_k",1,20),step:1}),S(g,{label:"Out of",...h("confirm_n",1,20),step:1})]}),S(g,{label:"What\
 an agent should do then",placeholder:"Nothing: just alert",...u("action_prompt")}),S(G,{checked:i.motion??!1,onTick:y=>p({motion:y}),children:"The question is \
about movement"}),S(Ut,{notify:i.notify,onNotify:y=>p({notify:y})}),S(Zt,{schedule:i.schedule,onSchedule:y=>p({schedule:y})}),S(jt,{draft:i,sources:o,onChange:p}),
K("details",{open:!!(r.armed_when||r.look_when),children:[S("summary",{children:"Home Assistant"}),K("div",{className:"stack",children:[S(g,{label:"Armed only w\
hen",placeholder:"Always. For example: nobody is home",maxLength:500,...u("armed_when")}),S(g,{label:"Look at once on",placeholder:"For example: binary_sensor.d\
oorbell=on",maxLength:500,...u("look_when")})]})]})]})]}),S(v,{text:d}),K("div",{className:"actions",children:[t&&w>0&&K(f,{tone:"quiet",onClick:()=>a(y=>y("for\
get",{rule_id:t.rule_id})),children:["Forget ",E(w,"example")]}),S(f,{onClick:n,children:"Cancel"}),S(f,{type:"submit",tone:"primary",disabled:c,children:t?"Sav\
e":"Start watching"})]})]})})}import{Fragment as jn,jsx as le,jsxs as so}from"react/jsx-runtime";function ro({sources:e}){let[t,o]=no(ie),[s,n]=no(!1),r=k("recipes",{},!0).data??[],i=r.find(
({name:u})=>u===t.recipe),{run:l,busy:a,error:c}=_(!0),d=()=>o({...ie,source:t.source});function p(u){u.preventDefault(),l(async h=>{let{rule:b}=await h("watch",
Ie(t));return d(),{message:$e(b)}})}return so(jn,{children:[so("form",{className:"card composer",onSubmit:p,children:[le(g,{label:"What to watch for",placeholder:i?.
text??"Tell me if someone takes my mug",required:!i,maxLength:2e3,value:t.watching_for,onText:u=>o({...t,watching_for:u})}),le(ge,{value:t.source,sources:e,onText:u=>o(
{...t,source:u})}),le(C,{label:"Recipe",value:t.recipe,options:[["","None"],...r.map(({name:u,text:h})=>[u,h])],onPick:u=>o({...t,recipe:u})}),le(f,{icon:"tune",
onClick:()=>n(!0),children:"Draw and try"}),le(f,{type:"submit",tone:"primary",icon:"eye",disabled:a,children:"Watch"})]}),le(v,{text:c}),s&&le(Ye,{start:{...t,
question:i?.question??""},sources:e,onSaved:d,onClose:()=>n(!1)})]})}import{useState as uo}from"react";import{useState as es}from"react";import{jsx as ct,jsxs as Je}from"react/jsx-runtime";function ao({rule:e,onClose:t}){let[o,s]=es(!1),{run:n,busy:r,error:i}=_(!0),l=()=>n(a=>a("update",{rule_id:e.
rule_id,action:"delete",purge_events:o}));return Je(j,{title:"Delete this rule?",size:"small",onClose:t,children:[Je("p",{children:["\u201C",e.watching_for,"\u201D w\
ill no longer be watched for. This cannot be undone."]}),Je(G,{checked:o,onTick:s,children:["Also delete its ",E(e.events_total,"event")," and all its photos"]}),
ct(v,{text:i}),Je("div",{className:"actions",children:[ct(f,{onClick:t,children:"Keep it"}),ct(f,{tone:"danger",disabled:r,onClick:l,children:"Delete rule"})]})]})}import{useState as ts}from"react";import{jsx as F,jsxs as dt}from"react/jsx-runtime";var os={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"\
resting"},ns=5,ss=96,rs=[0,.25,.5,.75],io=()=>dt("p",{className:"legend",children:[F("span",{"data-key":"watching",children:"Watching"}),F("span",{"data-key":"l\
ook",children:"Look"}),F("span",{"data-key":"alert",children:"Alert"}),F("span",{"data-key":"resting",children:"Paused or cooling"}),F("span",{"data-key":"blind",
children:"Blind"})]});function lo({strips:e,ruleId:t,onMoment:o}){let{from_ms:s,until_ms:n}=e,{spans:r=[],marks:i=[]}=e.rules.find(({rule_id:m})=>m===t)??{},[l,
a]=ts(),c=n-s,d=m=>Math.min(Math.max((m-s)/c,0),1);function p(m,y){let N=i.filter(({at_ms:Z})=>Math.abs(Z-m)<=y).sort((Z,Ro)=>Math.abs(Z.at_ms-m)-Math.abs(Ro.at_ms-
m)),A=N.find(({kind:Z})=>Z==="alert")??N[0];return A?{ms:A.at_ms,exact:!0}:{ms:s+d(m)*c,exact:c<36e5}}function u({currentTarget:m,clientX:y}){let{left:N,width:A}=m.
getBoundingClientRect();return p(s+(y-N)/A*c,ns/A*c)}function h(m){let[y,N]=[l?.ms??n,c/ss],A={ArrowLeft:y-N,ArrowRight:y+N,Home:s,End:n}[m.key];if(A!==void 0)a(
p(A,N/2));else if(m.key==="Enter"||m.key===" ")o(l??p(y,N/2));else return;m.preventDefault()}let b=l&&r.findLast(m=>m.from_ms<=l.ms&&l.ms<=m.until_ms),w=l?`${se(
l.ms)}: ${b?.text??"No engine was running this rule."}`:"Now";return dt("div",{children:[dt("div",{className:"strip",role:"slider",tabIndex:0,"aria-label":"Hist\
ory. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.round(d(l?.ms??n)*100),"aria-valuetext":w,onMouseMove:m=>a(u(m)),onMouseLeave:()=>a(void 0),
onBlur:()=>a(void 0),onClick:m=>o(u(m)),onKeyDown:h,children:[r.map(m=>F("i",{"data-key":os[m.state]??"blind",style:{left:M(d(m.from_ms)),right:M(1-d(m.until_ms))}},
`${m.state}${m.from_ms}-${m.until_ms}`)),i.map(({kind:m,at_ms:y})=>F("b",{"data-key":m==="alert"?m:"look",style:{left:M(d(y))}},m+y)),l&&F("b",{"data-key":"curs\
or",style:{left:M(d(l.ms))}})]}),F("p",{className:"axis",children:l?F("span",{className:"clipped",children:w}):[...rs.map(m=>F("span",{children:ne(s+m*c)},m)),F(
"span",{children:"now"},"now")]})]})}import{Fragment as as,jsx as X,jsxs as ve}from"react/jsx-runtime";function co({ruleId:e,moment:{ms:t,exact:o},onEvent:s,onClose:n}){let r=`${new Date(t).toISOString().
slice(0,o?19:16)}Z`,{data:i,error:l}=k("why",{rule_id:e,at:r},!0);if(!i)return X(P,{error:l});let{event:a,photo_id:c,summary:d,log:p}=i;return ve(as,{children:[
ve("div",{className:"verdict",role:"status",children:[c!==null&&X(ee,{id:c,side:320,alt:"What was seen then"}),ve("p",{className:"wide",children:[ve("strong",{children:[
a?"Alert":"Why no alert"," at ",(o?se:ne)(t)]}),X("br",{}),a?.caption??d]}),a&&X(f,{onClick:()=>s(a.event_id),children:"Open"}),X(f,{tone:"quiet",icon:"cross",label:"\
Close the explanation",onClick:n})]}),p.length>0&&ve("details",{className:"decisions",children:[X("summary",{children:"Decisions around then"}),X("ol",{children:p.
map(({kind:u,from_utc:h,text:b})=>ve("li",{children:[X("time",{dateTime:h,children:se(h)}),b]},u+h+b))}),p.some(u=>"score"in u)&&X("p",{className:"hint",children:me})]})]})}import{jsx as L,jsxs as _e}from"react/jsx-runtime";var is={idle:"watching",candidate:"checking",firing:"alerted"};function ls(e){return/^(source|not running)/.test(
e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.test(e)?"idle":e==="idle"?"good":"info"}var cs=e=>[Q(e.source),e.look_when&&`looks on ${e.look_when}`,e.notify[0]!==
"default"&&`notifies ${e.notify.join(", ")}`,`${E(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${gt(e.last_event.ts_utc)}`:"no event y\
et"];function mo({rule:e,sources:t,strips:o,onEvent:s}){let{rule_id:n,enabled:r,watching_for:i}=e,[l,a]=uo(),[c,d]=uo(),{run:p}=_(),[u="",...h]=e.status.split("\
: "),b=h.join(": ")||e.last_error,w=Pe(e),m=()=>a(void 0),y=()=>p(async N=>{await N("update",{rule_id:n,action:r?"pause":"resume"})});return _e("article",{className:"\
card rule","aria-label":i,children:[_e("div",{className:"row",children:[_e("div",{className:"wide",children:[_e("div",{className:"row wraps",children:[L("h3",{children:i}),
L(V,{tone:ls(u),children:is[u]??u})]}),L("p",{children:e.read_back}),L("p",{className:"hint",children:cs(e).filter(Boolean).join(" \xB7 ")}),w&&_e("p",{className:"\
hint",title:me,children:["Latest score ",w]})]}),L(f,{tone:"quiet",icon:r?"pause":"play",label:r?"Pause":"Resume",onClick:y}),L(f,{tone:"quiet",icon:"edit",label:"\
Edit",onClick:()=>a("edit")}),L(f,{tone:"quiet",icon:"bin",label:"Delete",onClick:()=>a("delete")})]}),e.warnings.map(N=>L(v,{tone:"warn",text:N},N)),b&&L("p",{
className:u==="disarmed"?"hint":"problem",children:b}),o&&L(lo,{strips:o,ruleId:n,onMoment:d}),c&&L(co,{ruleId:n,moment:c,onEvent:s,onClose:()=>d(void 0)},c.ms),
l==="edit"&&L(Ye,{start:Ht(e),rule:e,sources:t,onClose:m}),l==="delete"&&L(ao,{rule:e,onClose:m})]})}import{useRef as us,useState as ho}from"react";import{useState as ds}from"react";import{jsx as be,jsxs as po}from"react/jsx-runtime";function fo({source:e,onClose:t}){let o=k("masks",{source:e.key},!0),[s,n]=ds(),{run:r,busy:i,error:l}=_(!0),
a=()=>r(async c=>{let{boxes:d}=await c("masks",{source:e.key,boxes:s});return t(),{message:`${Q(e.label)} has ${E(d.length,"drawn mask")} now.`}});return po(j,{
title:`Privacy masks on ${Q(e.label)}`,size:"medium",onClose:t,children:[o.data?be(Ge,{kind:"mask",source:e.key,open:e,boxes:s??o.data.boxes,onBoxes:n}):be(P,{error:o.
error}),be(v,{text:l}),po("div",{className:"actions",children:[be("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos al\
ready stored stay as they are."}),be(f,{onClick:t,children:"Cancel"}),be(f,{tone:"primary",disabled:i||!s,onClick:a,children:"Save masks"})]})]})}import{Fragment as hs,jsx as T,jsxs as ce}from"react/jsx-runtime";var ms={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:[
"bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Covered"]},ps="No rule needs this source now, so it is closed.",yo=e=>e.map(([t,o,s,n])=>`M${t} ${o}h${s}\
v${n}h${-s}z`).join(""),fs=({gate:e})=>ce(hs,{children:[ce("svg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[T(
"path",{className:"restless",d:yo(e.restless)}),T("path",{className:"changed",d:yo(e.changed)})]}),ce("p",{className:"legend over",children:[T("span",{"data-key":"\
changed",children:"Changed"}),T("span",{"data-key":"restless",children:"Learned as restless"})]})]});function go({source:e,rules:t,gapMs:o}){let s=us(null),[n,r]=ho(
!1),[i,l]=ho(!1),{offline:a}=z(),c=!a&&!["closed","offline","connecting"].includes(e.state),d=We(s,c&&!i?e.key:void 0,o,n),[p,u]=a?["idle","Unknown"]:ms[e.state],
h=Q(e.label),b=t.filter(({rule_id:w})=>e.rule_ids.includes(w));return ce("section",{className:"card tile",ref:s,"aria-label":`Source ${h}`,children:[T("div",{className:"\
screen",children:d?.url?ce(qe,{url:d.url,alt:`Live view of ${h}`,children:[b.map(({rule_id:w,roi:m,enabled:y})=>m&&y&&T("span",{className:"watched",style:He(m)},
w)),n&&d.gate&&T(fs,{gate:d.gate})]}):T("p",{className:"blank",children:e.reason??(e.state==="closed"?ps:"Waiting for a picture\u2026")})}),d&&e.reason&&T("p",{
className:"problem",children:e.reason}),ce("div",{className:"row",children:[T(V,{tone:p,children:u}),ce("p",{className:"wide clipped",title:e.label,children:[T(
"strong",{children:h})," ",T("span",{className:"hint",children:E(b.length,"rule")})]}),T(f,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-press\
ed":n,onClick:()=>r(!n),children:T("span",{className:"optional",children:"Gate"})}),T(f,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>l(!0),children:T(
"span",{className:"optional",children:"Masks"})})]}),i&&T(fo,{source:e,onClose:()=>l(!1)})]})}import{Fragment as bs,jsx as H,jsxs as ke}from"react/jsx-runtime";var gs=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],vs=e=>Math.min(200*e,1e3);function vo({rules:e,
onEvent:t}){let[o,s]=ys(),n=k("tiles"),r=k("history",{limit:4,kind:"camera"}).data,i=k("strips",{minutes:o}).data,l=n.data;return l?ke(bs,{children:[H(ro,{sources:l}),
ke("div",{className:"stage",children:[ke("div",{className:"tiles",children:[l.map(a=>H(go,{source:a,rules:e,gapMs:vs(l.length)},a.key)),l.length===0&&H(Me,{title:"\
Nothing is being watched",children:"Say above what you want to know about, or pick a recipe. The live picture appears here."})]}),ke("section",{className:"lates\
t","aria-label":"Latest events",children:[H("h2",{children:"Latest events"}),r?.events.map(a=>H(Le,{event:a,onOpen:t},a.event_id)),r?.total===0&&H("p",{className:"\
hint",children:"None yet. Each alert arrives here with its photo."})]})]}),e.length>0&&ke("section",{className:"stack","aria-label":"Rules",children:[ke("div",{
className:"row wraps",children:[H("h2",{className:"wide",children:"Rules"}),H(io,{}),H("div",{className:"segments",children:gs.map(([a,c])=>H(f,{tone:"quiet","a\
ria-pressed":a===i?.minutes,onClick:()=>s(a),children:c},a))})]}),e.map(a=>H(mo,{rule:a,sources:l,strips:i,onEvent:t},a.rule_id))]})]}):H(P,{error:n.error})}import{Fragment as ks,jsx as Xe,jsxs as ws}from"react/jsx-runtime";var bo=({status:{delivery:e,model:t,budget:o,warnings:s}})=>ws(ks,{children:[Xe(v,{tone:"warn",
title:"Alerts are not getting through.",text:e.reason}),Xe(v,{title:"The model is in trouble.",text:t.trouble}),Xe(v,{tone:"warn",title:"The budget is spent.",text:o.
paused?o.text:null}),Xe(v,{tone:"warn",title:"Check the settings.",text:s.join(" ")})]});import{useState as Ns}from"react";import{Fragment as Ss,jsx as oe,jsxs as Ee}from"react/jsx-runtime";var ko={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function wo({found:e}){let[
t,o]=Ns(),{run:s,busy:n}=_(),r=t??e.data;if(!r)return oe(P,{error:e.error});let i=()=>s(async l=>{o(await l("setup_check",{probe:!0}))});return Ee(Ss,{children:[
Ee("div",{className:"row wraps",children:[Ee("h2",{className:"wide",children:[r.ready?"Ready to watch":`${E(r.failed,"thing")} to fix`,r.ready&&r.to_fix>0&&`, w\
ith ${E(r.to_fix,"item")} to review`]}),oe(f,{disabled:n,onClick:i,children:n?"Checking\u2026":"Check again, and try the devices"})]}),oe("ul",{className:"card \
checks",children:r.checks.map(({id:l,title:a,status:c,detail:d,fix:p})=>Ee("li",{children:[oe(V,{tone:ko[c][0],children:ko[c][1]}),oe("strong",{children:a}),Ee(
"div",{children:[oe("p",{className:"hint",children:oe(Oe,{text:d})}),oe(Oe,{text:p})]})]},l))})]})}import{Fragment as So,jsx as I,jsxs as Ce}from"react/jsx-runtime";var xs=["Live","Events","Budget","Setup"];function xo({tools:e}){let[t,o]=No("Live"),[s,n]=No(),
{offline:r}=z(),{data:i,error:l}=k("status"),a=k("rules").data?.rules,c=k("setup_check",{probe:!1},!0),d=c.data?.to_fix??0;return Ce(So,{children:[Ce("div",{className:"\
top",children:[Ce("h1",{children:[I(U,{name:"eye"})," Sentinel"]}),I("nav",{"aria-label":"Sentinel",children:xs.map(p=>Ce("button",{type:"button","aria-current":p===
t&&"page",onClick:()=>o(p),children:[p,p==="Setup"&&d>0&&I("span",{className:"count","data-tone":c.data?.ready?"warn":"bad",children:d})]},p))}),i&&I(xe,{label:"\
calls in 24 h",used:i.budget.day_used,cap:i.budget.day_cap}),e]}),I(v,{title:"Not connected.",text:r}),i&&!r&&I(bo,{status:i}),I(Re,{children:i&&a?Ce(So,{children:[
t==="Live"&&I(vo,{rules:a,onEvent:n}),t==="Events"&&I(Lt,{rules:a,onEvent:n}),t==="Budget"&&I(xt,{status:i}),t==="Setup"&&I(wo,{found:c}),s!==void 0&&I(Mt,{id:s,
onClose:()=>n(void 0)})]}):!r&&I(P,{error:l})},t)]})}import{jsx as Te,jsxs as Os}from"react/jsx-runtime";var Rs=6e3;function _o({call:e,theme:t,tools:o}){let{refreshCount:s,offline:n}=ft(e),[r,i]=Ts(),l=_s((c,d=!1)=>i(
{message:c,isFailure:d}),[]),a=Cs(()=>({call:e,refreshCount:s,offline:n,say:l}),[e,s,n,l]);return Es(()=>{let c=r&&setTimeout(()=>i(void 0),Rs);return()=>clearTimeout(
c)},[r]),Te(je.Provider,{value:a,children:Os("div",{className:"sv","data-theme":t,children:[Te("div",{className:"sheet",children:Te(xo,{tools:o})}),Te("div",{role:"\
status",children:r&&Te("p",{className:"toast","data-tone":r.isFailure?"bad":"good",children:r.message})})]})})}import{jsx as Eo,jsxs as Ls}from"react/jsx-runtime";var Bs=1e3;function Ds(e){let t=new OffscreenCanvas(1,1).getContext("2d");if(!t)return"dark";t.fillStyle=e,t.
fillRect(0,0,1,1);let[o=0,s=0,n=0]=t.getImageData(0,0,1,1).data;return o+s+n>384?"dark":"light"}function Co({call:e}){let t=Ps(null),[o,s]=As();return Ms(()=>{let n="",
r=()=>{let l=t.current?getComputedStyle(t.current).color:n;l!==n&&s(Ds(l)),n=l};r();let i=setInterval(r,Bs);return()=>clearInterval(i)},[]),Ls("div",{ref:t,className:"\
sv-embedded",children:[Eo("style",{children:'.sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;heigh\
t:100%;min-height:0;overflow:auto}.sv{--ground: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line:\
 light-dark(#dbe1e6, #29333d);--text: light-dark(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(\
#855000, #f5b94d);--bad: light-dark(#b32521, #ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--above-gall\
ery: calc(240px + var(--host-chrome, 0px));min-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);co\
lor:var(--text);font:14px/1.45 Inter,system-ui,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-sc\
heme:light}&[data-theme=dark]{color-scheme:dark}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input\
,select){font:inherit;color:inherit}:where(button){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:1\
6px}:focus-visible{outline:2px solid var(--info);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn\
)}[data-tone=bad],[data-tone=danger]{--tone: var(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row\
{display:flex;align-items:center;gap:8px;min-width:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-ove\
rflow:ellipsis;white-space:nowrap}.hint{color:var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{mi\
n-width:0;border:1px solid var(--line);border-radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke\
:currentColor;stroke-width:1.9;stroke-linecap:round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:\
6px;height:36px;padding:0 13px;border:1px solid var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:va\
r(--sunken)}&:disabled{opacity:.5;cursor:default}&[data-tone=quiet]{height:32px;padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(\
:hover,[aria-pressed=true]){background:none}&[data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=bad]{\
color:var(--tone)}&[data-tone=primary],&[data-tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(--tone);color:var\
(--on-tone)}}.segments{display:flex;flex-wrap:wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;background:var(--surfac\
e)}.field{display:flex;flex:1;flex-direction:column;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12px;font-weight:50\
0}input,select{width:100%;height:36px;padding:0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-overflow:ellipsis}select{paddi\
ng-right:26px;background-image:conic-gradient(from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px center;background-size:10p\
x 5px;background-repeat:no-repeat;appearance:none}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tick\
box{display:flex;align-items:center;gap:8px;input{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align\
-items:center;gap:6px;padding:2px 9px;border-radius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weig\
ht:600;white-space:nowrap;&:before{width:6px;height:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline-flex;align-items:center;m\
ax-width:100%;padding-left:7px;border-radius:7px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospac\
e;white-space:pre-wrap}.btn{height:24px}}}.sv summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;m\
argin:0 auto;padding:14px 24px 24px}.top{display:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;\
letter-spacing:-.02em;white-space:nowrap}nav{display:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-s\
pace:nowrap}nav button:hover{color:var(--text)}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-\
size:12px;white-space:nowrap}}.count{margin-left:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:7\
00}.notice{display:flex;gap:10px;padding:11px 14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in\
 srgb,var(--tone) 8%,var(--surface));>.icon{margin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:center;gap:6px;min-height:3\
20px;padding:24px;border:1px dashed var(--line);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font\
-size:16px}p{max-width:42ch;color:var(--soft)}}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:fixed;bottom:20px;left:50%;\
z-index:50;width:max-content;max-width:min(560px,92vw);padding:11px 16px;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shad\
ow:0 0 0 1px var(--line),0 10px 34px #0004;translate:-50%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);ma\
rgin:auto;padding:16px 20px 20px;border:1px solid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{di\
splay:grid;grid-template-columns:minmax(0,1fr);gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.headin\
g{display:flex;align-items:center;justify-content:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions\
{display:flex;flex-wrap:wrap;align-items:center;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.wide{min-width:16em}}.sv\
 .top h1 .icon{width:30px;height:30px;padding:5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;over\
flow:hidden;border-radius:11px;background:#07090c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min\
-content;aspect-ratio:16 / 9;padding:24px;text-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))\
}.picture>img{display:block;width:100%;user-select:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .cha\
nged{fill:#ff9f432e;stroke:#ff9f43;stroke-width:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-\
shadow:0 0 0 1px #0005}.canvas{overflow:hidden;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shad\
ow:0 0 0 200vmax #0007}.mask{border-color:#fff;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-\
9px;width:18px;height:18px;border:2px solid #07090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-\
items:center;aspect-ratio:16 / 9;overflow:hidden;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0\
;width:100%;height:100%;object-fit:contain}}.phases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--so\
ft);font-size:13px;font-weight:500}[aria-pressed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}\
.sv .photo.state{padding:16px;overflow-wrap:anywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.comp\
oser>:first-child,.filters>:first-child{flex:2.4}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;gr\
id-template-columns:repeat(auto-fit,minmax(min(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{paddi\
ng:8px 8px 8px 12px}}.rule{display:flex;flex-direction:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;g\
ap:12px;padding:8px 10px;border-radius:11px;background:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--soft);curs\
or:pointer}li{display:flex;gap:12px;padding:2px 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:hidden;&\
:hover{border-color:var(--soft)}.photo{border-radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;\
height:96px;padding:0 10px 0 12px}.opener{font-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:3px}.btn{po\
sition:relative;width:30px;height:28px;padding:0}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164p\
x minmax(0,1fr)}.event>.photo{aspect-ratio:auto}.sureness{display:none}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-\
anchor:none;scrollbar-gutter:stable;scrollbar-width:thin}.gallery{display:grid;align-content:start}.stats{display:grid;grid-template-columns:repeat(auto-fit,min\
max(220px,1fr));gap:14px;.card{display:grid;align-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;g\
rid-template-columns:84px 170px minmax(0,1fr);align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv\
{[data-key=watching],[data-key=saved_by_gate]{--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft\
) 42%, var(--surface))}[data-key=blind]{--key: repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(-\
-good)}[data-key=alert]{--key: light-dark(#dc3a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}\
[data-key=changed]{--key: #ff9f43}[data-key=restless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-si\
ze:12px;span:before{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;botto\
m:10px;left:10px;padding:4px 10px;border-radius:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;bac\
kground:var(--sunken);cursor:pointer;i,b{position:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=al\
ert]{z-index:1;width:4px}}.axis{display:flex;justify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4p\
x;overflow:hidden;border-radius:9px;background:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;heig\
ht:170px;margin-bottom:20px;border-bottom:1px solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed v\
ar(--soft)}div{position:relative;display:flex;flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{positio\
n:absolute;top:calc(100% + 5px);white-space:nowrap}}}@container pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{fl\
ex-wrap:wrap}.composer>:first-child,.filters>:first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10p\
x}.top h1{flex:1}.top nav{flex:100%;order:1}.top nav button{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:\
nth-of-type(8n+5) span{display:none}.rule{padding-inline:12px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{dis\
play:block}.legend{column-gap:9px;margin-right:0}.latest .event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.c\
hecks li>div{grid-column:1 / -1}dialog{padding:12px 14px 14px}}}'}),Eo(_o,{call:e,theme:o})]})}import{jsx as To}from"react/jsx-runtime";var ut="/sentinel",qs=18e4,Nc={id:"sentinel-vision",name:"Sentinel",register(e){let t=mt((o,s)=>e.rest(o,{method:"POST",
body:s,timeoutMs:qs}));e.register({id:"page",area:$s,title:"Sentinel",data:{path:ut},render:()=>To(Co,{call:t})}),e.register({id:"nav",area:Fs,data:{path:ut,label:"\
Sentinel",codicon:"eye"}}),e.register({id:"chip",area:Hs.right,render:()=>To(vt,{call:t,onOpen:()=>Is.navigate(ut)})})}};export{Nc as default};
